// The PDFs are judged as Poppler reads and draws them.
#include <QImage>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "app/export/export.h"
#include "app/export/steps.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"
#include "tests/export/programs.h"
#include "tests/support/sheets.h"

namespace orime {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr int kPixelsToAMillimetre = 5;
constexpr int kSheetPixels = 120 * kPixelsToAMillimetre;

Puzzle threeColours() {
    return parsePuzzle(R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]})");
}

/// The box round the pixels in that part of the page which pass the test.
template <typename Test>
QRect boxOf(const QImage& page, const QRect& part, Test passes) {
    QRect box;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            if (passes(page.pixel(x, y))) {
                box |= QRect(x, y, 1, 1);
            }
        }
    }
    return box;
}

bool isTinted(QRgb pixel) {
    return qRed(pixel) > qGreen(pixel) + 40;
}

bool isInked(QRgb pixel) {
    return qGray(pixel) < 245;
}

void expectAlike(const QRect& first, const QRect& second) {
    EXPECT_LE((first.topLeft() - second.topLeft()).manhattanLength(), 6);
    EXPECT_LE((first.bottomRight() - second.bottomRight()).manhattanLength(), 6);
}

class Print : public testing::Test {
protected:
    /// The words of each page.
    std::vector<std::string> printed(const std::vector<Puzzle>& puzzles, const ExportOptions& options = {}) {
        exportTo(path, {"Class 3", puzzles}, options);
        std::vector<std::string> pages;
        for (const QByteArray& page : test::outputOf("pdftotext", {"-raw", path, "-"}).split('\f')) {
            pages.push_back(page.simplified().toStdString());
        }
        pages.pop_back();
        return pages;
    }

    /// Of what was last printed, from 1.
    QImage drawn(int page) {
        const QString number = QString::number(page);
        return QImage::fromData(test::outputOf("pdftoppm", {"-r", "127", "-f", number, "-l", number, path}));
    }

    QTemporaryDir folder;
    QString path = folder.filePath("print.pdf");
};

TEST_F(Print, PuzzlesSheetsAndAnswersEachBeginALeaf) {
    const auto blank = HasSubstr("left empty");
    const auto fronts = HasSubstr("cut along");
    const auto backs = HasSubstr("the back of");
    EXPECT_THAT(printed({openPuzzle("W4")}),
                ElementsAre(HasSubstr("Name:"), blank, fronts, backs, HasSubstr("Answer")));
    EXPECT_THAT(printed({threeColours(), threeColours()}),
                ElementsAre(HasSubstr("Name:"), blank, HasSubstr("Answers")));
    for (const PageSize size : {PageSize::A4, PageSize::Letter}) {
        EXPECT_THAT(printed({openPuzzle("W4"), openPuzzle("W5"), openPuzzle("W6 S6b")},
                            {size, ExportPart::Puzzles, PrintLayout::CutOuts}),
                    ElementsAre(HasSubstr("1. "), HasSubstr("3. "), fronts, backs, fronts, backs));
    }
}

TEST_F(Print, EachPartCanBeHadAlone) {
    EXPECT_THAT(printed({openPuzzle("W5")}, {.part = ExportPart::Puzzles}),
                testing::Each(Not(HasSubstr("W5"))));
    EXPECT_THAT(printed({openPuzzle("W5")}, {.part = ExportPart::Answers}), ElementsAre(HasSubstr("W5")));
}

TEST_F(Print, APatternLiesBehindItselfOnALeafThatIsTurnedLikeABooks) {
    // A notch is lost to one side of the middle, so its mirror image lies elsewhere.
    const Puzzle lopsided = parsePuzzle(R"({"mode": "cut", "solution": "E2", "cut": "NE4"})");
    EXPECT_THAT(printed({lopsided}),
                ElementsAre(HasSubstr("one straight cut"), HasSubstr("left empty"), HasSubstr("long edge"),
                            HasSubstr("the back of"), HasSubstr("Cut along the line")));
    const QImage front = drawn(3);
    const QImage behind = drawn(4).mirrored(true, false);
    const Lattice pattern = GuideGoal::of(*lopsided.goal).outline();
    for (const int triangle : Sheet::square().region().triangles()) {
        const auto [first, second, third] = cornersOf(triangle);
        const Point middle = (toPoint(first) + toPoint(second) + toPoint(third)) * (1.0 / 3);
        const QPoint pixel = front.rect().center() +
                             (QPointF(middle.x - 4, 4 - middle.y) * kSheetPixels / kSquareSize).toPoint();
        ASSERT_EQ(isTinted(front.pixel(pixel)), pattern.has(triangle)) << triangle;
        ASSERT_EQ(isTinted(behind.pixel(pixel)), pattern.has(triangle)) << triangle;
    }
}

TEST_F(Print, ASheetHasItsGuideBehindItHoweverTheLeafIsTurned) {
    for (const PageSize size : {PageSize::A4, PageSize::Letter}) {
        for (const int sheets : {1, 2}) {
            const int pages = static_cast<int>(printed(std::vector(sheets, openPuzzle("W4")),
                                                       {size, ExportPart::Puzzles, PrintLayout::CutOuts})
                                                   .size());
            const QImage front = drawn(pages - 1);
            const QImage back = drawn(pages);
            const QRect cut = boxOf(front, front.rect(), isTinted);
            EXPECT_NEAR(cut.width(), kSheetPixels, 3);
            for (const QImage& behind : {back.mirrored(true, false), back.mirrored(false, true)}) {
                expectAlike(boxOf(behind, cut.adjusted(-8, -8, 8, 8), isInked), cut);
            }
            EXPECT_TRUE(boxOf(back, cut, isTinted).isNull());
        }
    }
}

TEST_F(Print, EachOtherSheetIsCutOutWholeWithItsGuideBehindIt) {
    for (const Sheet sheet : kOtherSheets) {
        SCOPED_TRACE(sheet.name());
        const bool isRibbon = sheet == Sheet::ribbon();
        const std::vector<std::string> pages =
            printed({openPuzzle(std::string(sheet.name()) + ": W6")}, {.part = ExportPart::Puzzles});
        ASSERT_EQ(pages.size(), 4U);
        EXPECT_THAT(pages[2], HasSubstr(isRibbon ? "160 mm" : "120 mm"));
        const QImage front = drawn(3);
        const QImage back = drawn(4);
        const QRect cut = boxOf(front, front.rect(), isTinted);
        EXPECT_NEAR(cut.width(), (isRibbon ? 160 : 120) * kPixelsToAMillimetre, 3);
        for (const QImage& behind : {back.mirrored(true, false), back.mirrored(false, true)}) {
            expectAlike(boxOf(behind, cut.adjusted(-8, -8, 8, 8), isInked), cut);
        }
    }
}

TEST_F(Print, RibbonsHaveALeafOfTheirOwnAndTheirOwnMeasures) {
    const std::vector<std::string> pages = printed(
        {openPuzzle("ribbon: W10"), openPuzzle("frame: W6"), openPuzzle("ribbon: W9"), openPuzzle("W4")},
        {.layout = PrintLayout::CutOuts});
    EXPECT_THAT(pages, testing::Contains(HasSubstr("160 mm wide")).Times(1));
    EXPECT_THAT(pages, testing::Contains(HasSubstr("120 mm wide")).Times(1));
    EXPECT_THAT(pages, testing::Contains(HasSubstr("at line 2 from its end, 20 mm in.")));
}

TEST_F(Print, ATargetLiesInItsPlaceOnTheSheet) {
    // Both make a rectangle of six by eight, and only its place tells par 2 from par 1.
    for (const auto& [folds, left] : {std::pair("E1b W7b", 1), {"W6b", 0}}) {
        printed({openPuzzle(folds)}, {.part = ExportPart::Puzzles});
        const QImage page = drawn(1);
        const QRect target = boxOf(page, page.rect(), isTinted);
        const QRect sheet(target.left() - left * kSheetPixels / 8, target.top(), kSheetPixels, kSheetPixels);
        EXPECT_NEAR(target.width(), kSheetPixels * 0.75, 4);
        expectAlike(boxOf(page, sheet.adjusted(-8, -8, 8, 8), isInked), sheet);
    }
}

TEST_F(Print, StepsAreToldInWords) {
    const std::string answers =
        printed({openPuzzle("SW12 W6b"), threeColours()}, {.part = ExportPart::Answers}).at(0);
    EXPECT_THAT(answers, HasSubstr("Fold all layers behind"));
    EXPECT_THAT(answers, HasSubstr("Fold the top right over in front, at line 4 from its end, 42 mm in."));
    EXPECT_THAT(answers, HasSubstr("Fold the right side behind, at line 2 from its end, 30 mm in."));
    EXPECT_THAT(answers, HasSubstr("Fold the right side over, at line 2 from its end."));
}

TEST_F(Print, AThickStackIsWarnedOfInBothParts) {
    const std::vector<std::string> thick = printed({openPuzzle("W4 S4 W2 S2 W1")});
    EXPECT_THAT(thick.front(), HasSubstr("too thick"));
    EXPECT_THAT(thick.back(), HasSubstr("Step 5 goes through 16 layers"));
    EXPECT_THAT(printed({openPuzzle("W4 S4 W2 S2")}), testing::Each(Not(HasSubstr("thick"))));
}

TEST(Steps, CountOnlyTheLayersThatLieOnEachOtherAtTheCrease) {
    const auto layers = [](const char* before, const char* fold) {
        return layersCreased(figureOf(Paper(Sheet::square(), parseFolds(before))), parseFolds(fold).front());
    };
    EXPECT_EQ(layers("W6", "W3"), 1);
    EXPECT_EQ(layers("W6", "W4"), 1) << "the flap only touches the crease";
    EXPECT_EQ(layers("W6 E2", "S4"), 2) << "the two flaps lie side by side";
    EXPECT_EQ(layers("W4 S4", "SW4"), 4);
}

} // namespace
} // namespace orime
