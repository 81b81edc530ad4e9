#include "app/export/export.h"

#include <QDir>
#include <QFile>
#include <QImage>
#include <QPainter>
#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/export/print_style.h"
#include "app/input/sources.h"
#include "generator/formats/share_code.h"
#include "generator/modes/shape/shape_goal.h"
#include "geometry/colour_sheet.h"
#include "geometry/input_error.h"
#include "tests/export/programs.h"

#ifdef Q_OS_UNIX
#include "tests/support/full_disk.h"
#endif

namespace orime {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

Puzzle house() {
    return parsePuzzle(R"({"mode": "shape", "name": "<b>Häuschen</b>", "solution": "SW12 SE-4"})");
}

Puzzle stripe() {
    return parsePuzzle(R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]})");
}

class Export : public testing::Test {
protected:
    QByteArray exported(const QString& name, const Pack& pack, const ExportOptions& options = {}) {
        exportTo(folder.filePath(name), pack, options);
        return contentsOf(name);
    }

    QByteArray contentsOf(const QString& name) {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    template <typename Error = InputError>
    void expectRefused(const QString& name, const Pack& pack, const std::string& cause,
                       const ExportOptions& options = {}) {
        const QStringList before = QDir(folder.path()).entryList();
        const std::string path = QDir::toNativeSeparators(folder.filePath(name)).toStdString();
        EXPECT_THAT([&] { exportTo(folder.filePath(name), pack, options); },
                    ThrowsMessage<Error>(AllOf(HasSubstr(path), HasSubstr(cause))));
        EXPECT_EQ(QDir(folder.path()).entryList(), before);
    }

    QTemporaryDir folder;
};

TEST_F(Export, APuzzleAndAPackComeBackFromTheirFiles) {
    const Puzzle puzzle = parsePuzzle(exported("one.ORIME", packOf(house())).toStdString());
    EXPECT_EQ(puzzle.name, house().name);
    EXPECT_EQ(puzzle.solution, house().solution);

    const Pack pack = parsePack(exported("two.orime", {"Both", {house(), stripe()}}).toStdString());
    EXPECT_EQ(pack.name, "Both");
    ASSERT_EQ(pack.puzzles.size(), 2U);
    EXPECT_EQ(keyOf(*pack.puzzles[1].goal), keyOf(*stripe().goal));
}

TEST_F(Export, ACardCarriesItsCode) {
    const QImage card = QImage::fromData(exported("card.png", packOf(house())));
    EXPECT_EQ(card.size(), QSize(1200, 630));
    EXPECT_EQ(keyOf(*parseShareCode(card.text("Description").toStdString()).goal), keyOf(*house().goal));
    EXPECT_NE(card.pixel(315, 400), card.pixel(60, 315)) << "the target stands out from its card";
}

TEST_F(Export, ACardOpensAsItsPuzzleAndAnotherProgramReadsItsQrCode) {
    // The largest sheet has the longest code.
    const ColourSheet largest(ColourRows(12, "ABCDEFGHABCD"));
    const std::string rows = nlohmann::json(largest.rows()).dump();
    const std::string halves = nlohmann::json(ColourRows(6, "DCBAHG")).dump();
    const Puzzle wide = parsePuzzle(R"({"mode": "colour", "solution": "W6 S6", "sheet": )" + rows +
                                    R"(, "target": )" + halves + "}");
    for (const Puzzle& puzzle : {house(), stripe(), openPuzzle("SW12 W6b"), wide}) {
        exported("card.png", packOf(puzzle));
        const QString path = folder.filePath("card.png");
        const Puzzle opened = readOnePuzzle(path.toStdString());
        EXPECT_EQ(keyOf(*opened.goal), keyOf(*puzzle.goal));
        EXPECT_EQ(opened.name, puzzle.name);
        const std::string link = "orime:" + shareCodeOf(opened) + '\n';
        const auto scanned = [](const QString& picture) {
            return test::outputOf("zbarimg", {"--quiet", "--raw", "--nodbus", picture}).toStdString();
        };
        EXPECT_EQ(scanned(path), link);

        // As a chat program passes it on.
        const QString shrunk = folder.filePath("shrunk.png");
        ASSERT_TRUE(QImage(path).scaledToWidth(900, Qt::SmoothTransformation).save(shrunk));
        EXPECT_EQ(scanned(shrunk), link);
        const QString jpeg = folder.filePath("card.jpg");
        QImage bare(900, 472, QImage::Format_RGB32);
        QPainter(&bare).drawImage(0, 0, QImage(shrunk));
        ASSERT_TRUE(bare.save(jpeg));
        EXPECT_EQ(keyOf(*readOnePuzzle(jpeg.toStdString()).goal), keyOf(*puzzle.goal));
    }
}

TEST_F(Export, ACardOpensWithItsTextsAfterItsPixels) {
    // A chunk is its length, its type, its data and a check, and the last one has no data.
    constexpr int kBareChunk = 12;
    QByteArray png = exported("card.png", packOf(house()));
    const qsizetype start = png.indexOf("tEXtDescription") - 4;
    const QByteArray chunk = png.mid(start, kBareChunk + png.at(start + 3));
    png.remove(start, chunk.size());
    png.insert(png.size() - kBareChunk, chunk);
    QFile moved(folder.filePath("moved.png"));
    ASSERT_TRUE(moved.open(QIODevice::WriteOnly) && moved.write(png) > 0 && moved.flush());
    const Puzzle opened = readOnePuzzle(moved.fileName().toStdString());
    EXPECT_EQ(opened.solution, house().solution);
    EXPECT_EQ(opened.name, house().name) << "its QR code alone gives no name";
}

TEST_F(Export, ATwoToneCardShowsBothFaces) {
    const QImage card =
        QImage::fromData(exported("card.png", packOf(parsePuzzle(R"({"mode": "tone", "solution": "W6"})"))));
    EXPECT_EQ(card.pixelColor(250, 315), printTheme().front);
    EXPECT_EQ(card.pixelColor(430, 315), printTheme().back);
}

TEST_F(Export, APdfHasThePageSizeAskedFor) {
    EXPECT_TRUE(exported("a.pdf", packOf(house())).contains("/MediaBox [0 0 595"));
    EXPECT_TRUE(exported("b.pdf", packOf(house()), {PageSize::Letter}).contains("/MediaBox [0 0 612"));
}

TEST_F(Export, AClaimedParIsNotPrinted) {
    Puzzle boastful = house();
    boastful.par = 1;
    EXPECT_EQ(exported("claimed.png", packOf(boastful)), exported("plain.png", packOf(house())));
}

TEST_F(Export, AFailureNamesThePathAndTheCauseAndLeavesNothing) {
    expectRefused("house.docx", packOf(house()), "must end in");
    expectRefused("missing/house.pdf", packOf(house()), "No such file");
    expectRefused("stripe.fold", packOf(stripe()), "only a Shape/Two-tone/Cut puzzle");
    expectRefused("house.png", packOf(house()), "only a PDF has parts", {.part = ExportPart::Answers});
    expectRefused("pack.png", {"Both", {house(), stripe()}}, "one puzzle");
    expectRefused("empty.pdf", {}, "no puzzles");
    QDir(folder.path()).mkdir("folder.svg");
    expectRefused("folder.svg", packOf(house()), "a folder");

    Puzzle wordy = house();
    wordy.name.assign(400, 'x');
    expectRefused("huge.orime", {"Huge", std::vector(11'000, wordy)}, "4 MiB");
}

TEST_F(Export, AStopHalfWayKeepsTheOldFile) {
    const QByteArray old = exported("book.pdf", packOf(stripe()));
    std::stop_source stop;
    expectRefused<ExportError>(
        "book.pdf", {"Both", {house(), stripe()}}, "stopped",
        {.stop = stop.get_token(), .progress = [&](int /*done*/) { stop.request_stop(); }});
    EXPECT_EQ(contentsOf("book.pdf"), old);
}

TEST_F(Export, ACreasePatternIsOfThePuzzlesOwnSheetAndDrawsNoSeam) {
    const Folds folds{{Direction::W, 3}};
    const Pack corner = packOf({shapeGoalOf(folds, Sheet::corner()), folds});
    const QByteArray fold = exported("corner.fold", corner);
    EXPECT_EQ(fold.count(R"("J")"), 1);
    EXPECT_EQ(fold.count(R"("V")"), 1);
    EXPECT_EQ(fold.count(R"("B")"), 8);
    EXPECT_EQ(exported("corner.svg", corner).count("<line"), 9);
    EXPECT_TRUE(exported("ribbon.svg", packOf({shapeGoalOf({{Direction::W, 4}}, Sheet::ribbon()),
                                               Folds{{Direction::W, 4}}}))
                    .contains(R"(viewBox="0 0 1300 180")"));
}

#ifdef Q_OS_UNIX
TEST_F(Export, AWriteThatIsCutShortKeepsTheOldFile) {
    const QByteArray old = exported("house.fold", packOf(house()));
    {
        const test::FullDisk nearlyFull(100);
        expectRefused<ExportError>("house.fold", packOf(house()), "too large");
    }
    EXPECT_EQ(contentsOf("house.fold"), old);
}
#endif

} // namespace
} // namespace orime
