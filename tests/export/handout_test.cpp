// What a teacher hands out: files without answers, and the worksheet.
#include <QFile>
#include <QImage>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "app/export/export.h"
#include "app/input/sources.h"
#include "geometry/input_error.h"
#include "tests/export/programs.h"

namespace orime {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// A whole word, since a group of a code may begin like a fold.
constexpr auto kAnyFold = "[ \"\n]([NESW]|[NS][EW])-?[0-9]{1,2}b?[ \"\n]";

class Handout : public testing::Test {
protected:
    static Pack homework(std::size_t count) {
        const Pack kinds = parsePack(R"([{"mode": "shape", "solution": "SW12 SE-4"},
            {"mode": "tone", "solution": "SW12 W6b"}, {"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]}])");
        Pack pack{.name = "Homework"};
        while (pack.puzzles.size() < count) {
            pack.puzzles.push_back(kinds.puzzles[pack.puzzles.size() % kinds.puzzles.size()]);
        }
        return pack;
    }

    /// All the words that the file gives to whoever looks at it.
    std::string wordsIn(ExportFormat format, const Pack& pack, const ExportOptions& options) {
        const QString path = folder.filePath("handout." + endingOf(format));
        exportTo(path, pack, options);
        if (format == ExportFormat::Pdf) {
            return test::outputOf("pdftotext", {"-raw", path, "-"}).toStdString();
        }
        if (format == ExportFormat::Png) {
            return QImage(path).text().toStdString();
        }
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

    QTemporaryDir folder;
};

TEST_F(Handout, NoFormatShowsAFoldWithoutAnswers) {
    const ExportOptions without{.part = ExportPart::Puzzles};
    for (const Puzzle& puzzle : homework(3).puzzles) {
        for (const ExportFormat format : {ExportFormat::Orime, ExportFormat::Pdf, ExportFormat::Png}) {
            EXPECT_THAT(wordsIn(format, packOf(puzzle), without),
                        AllOf(HasSubstr("ORM1"), Not(ContainsRegex(kAnyFold))));
        }
    }
    for (const ExportFormat format : {ExportFormat::Orime, ExportFormat::Pdf}) {
        EXPECT_THAT(wordsIn(format, homework(3), {}), ContainsRegex(kAnyFold));
        for (const PrintLayout layout : {PrintLayout::Worksheet, PrintLayout::CutOuts}) {
            EXPECT_THAT(wordsIn(format, homework(3), {.part = ExportPart::Puzzles, .layout = layout}),
                        AllOf(HasSubstr("ORM1"), Not(ContainsRegex(kAnyFold))));
        }
    }
    for (const ExportFormat format : {ExportFormat::Fold, ExportFormat::Svg}) {
        EXPECT_THAT([&] { wordsIn(format, homework(1), without); },
                    testing::ThrowsMessage<InputError>(HasSubstr("always shows the answer")));
        EXPECT_FALSE(QFile::exists(folder.filePath("handout." + endingOf(format))));
    }
}

TEST_F(Handout, AFileWithoutAnswersOpensAsTheSamePuzzles) {
    wordsIn(ExportFormat::Orime, homework(3), {.part = ExportPart::Puzzles});
    const Pack opened = readSourceFile(folder.filePath("handout.orime").toStdString());
    EXPECT_EQ(opened.name, "Homework");
    ASSERT_EQ(opened.puzzles.size(), 3U);
    for (std::size_t i = 0; i < opened.puzzles.size(); ++i) {
        EXPECT_EQ(keyOf(*opened.puzzles[i].goal), keyOf(*homework(3).puzzles[i].goal));
    }
}

TEST_F(Handout, APackIsPrintedSixToAPage) {
    for (const PageSize size : {PageSize::A4, PageSize::Letter}) {
        for (const auto& [puzzles, pages] : {std::pair(6U, 1), {7U, 2}, {12U, 2}}) {
            const std::string words =
                wordsIn(ExportFormat::Pdf, homework(puzzles), {size, ExportPart::Puzzles});
            EXPECT_EQ(std::ranges::count(words, '\f'), pages);
            EXPECT_THAT(words.substr(0, words.find('\f')),
                        AllOf(HasSubstr("Name:"), HasSubstr("6. A Colour puzzle")));
        }
    }
}

TEST_F(Handout, TheWorksheetAndTheAnswersExplainTheNotation) {
    for (const ExportPart part : {ExportPart::Puzzles, ExportPart::Answers}) {
        EXPECT_THAT(wordsIn(ExportFormat::Pdf, homework(2), {.part = part}),
                    AllOf(HasSubstr("compass direction"), ContainsRegex("flap.behind")));
    }
}

} // namespace
} // namespace orime
