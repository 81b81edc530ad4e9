#include "app/export/export.h"

#include <QDir>
#include <QFile>
#include <QImage>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "generator/share_code.h"
#include "geometry/input_error.h"

#ifdef Q_OS_UNIX
#include <csignal>

#include <sys/resource.h>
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

    void expectRefused(const QString& name, const Pack& pack, const std::string& cause,
                       const ExportOptions& options = {}) {
        const QStringList before = QDir(folder.path()).entryList();
        const std::string path = QDir::toNativeSeparators(folder.filePath(name)).toStdString();
        EXPECT_THAT([&] { exportTo(folder.filePath(name), pack, options); },
                    ThrowsMessage<InputError>(AllOf(HasSubstr(path), HasSubstr(cause))));
        EXPECT_EQ(QDir(folder.path()).entryList(), before);
    }

    static qsizetype pagesIn(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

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

TEST_F(Export, APdfHasThePageSizeAskedFor) {
    EXPECT_TRUE(exported("a.pdf", packOf(house())).contains("/MediaBox [0 0 595"));
    EXPECT_TRUE(exported("b.pdf", packOf(house()), {PageSize::Letter}).contains("/MediaBox [0 0 612"));
}

TEST_F(Export, OnlyShapeHasASheetToCutOutAndAnswersHaveTheirOwnPage) {
    EXPECT_EQ(pagesIn(exported("shape.pdf", packOf(house()))), 3);
    EXPECT_EQ(pagesIn(exported("colour.pdf", packOf(stripe()))), 2);
    EXPECT_EQ(pagesIn(exported("pack.pdf", {"Stripes", {stripe(), stripe(), stripe()}})), 2);
}

TEST_F(Export, AClaimedParIsNotPrinted) {
    Puzzle boastful = house();
    boastful.par = 1;
    EXPECT_EQ(exported("claimed.png", packOf(boastful)), exported("plain.png", packOf(house())));
}

TEST_F(Export, AFailureNamesThePathAndTheCauseAndLeavesNothing) {
    expectRefused("house.docx", packOf(house()), "must end in");
    expectRefused("missing/house.pdf", packOf(house()), "No such file");
    expectRefused("stripe.fold", packOf(stripe()), "only a Shape puzzle");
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
    expectRefused("book.pdf", {"Both", {house(), stripe()}}, "stopped",
                  {.stop = stop.get_token(), .progress = [&](int /*done*/) { stop.request_stop(); }});
    EXPECT_EQ(contentsOf("book.pdf"), old);
}

#ifdef Q_OS_UNIX
TEST_F(Export, AWriteThatIsCutShortKeepsTheOldFile) {
    const QByteArray old = exported("house.fold", packOf(house()));
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    expectRefused("house.fold", packOf(house()), "too large");
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_EQ(contentsOf("house.fold"), old);
}
#endif

} // namespace
} // namespace orime
