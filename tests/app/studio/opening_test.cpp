#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QTest>
#include <QUrl>

#include "app/ui/puzzles/pack_list.h"
#include "app/ui/screens/home/map_grid.h"
#include "app/ui/screens/studio/puzzle_grid.h"
#include "generator/formats/share_code.h"
#include "geometry/notation.h"
#include "tests/app/studio/studio_fixture.h"
#include "tests/app/support/game.h"
#include "tests/profile/support/belongings.h"
#include "tests/profile/support/transfers.h"

namespace orime::test {
namespace {

const QByteArray kHouse = R"({"mode": "shape", "name": "House", "solution": "SW12 SE-4", "par": 9})";
const QByteArray kPack = R"({"name": "<h1>Big</h1>", "puzzles": [
    {"mode": "shape", "solution": "W4", "par": 5}, {"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]}]})";

QString houseCode() {
    return QString::fromStdString(shareCodeOf(openPuzzle("SW12 SE-4")));
}

TEST_F(Studio, OpensEveryFormOfAPuzzleAndBelievesNoPar) {
    const QString path = writeFile("größe 家.orime", kHouse);
    const QStringList sources{houseCode(),
                              "orime:" + houseCode().toLower(),
                              "Try this/that one:\n" + houseCode() + ". Good luck!",
                              path,
                              '"' + path + "\"\r\n",
                              QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded),
                              kHouse,
                              "sw12, se -4"};
    for (const QString& source : sources) {
        played.clear();
        open(source);
        ASSERT_EQ(played.size(), 1U) << source.toStdString();
        EXPECT_EQ(played[0].solution, parseFolds("SW12 SE-4"));
        EXPECT_FALSE(played[0].par);
    }
}

TEST_F(Studio, OpensFromTheDialogAndFromCopiedFiles) {
    router.showOpenDialog();
    type(houseCode());
    key(Qt::Key_Return);
    waitForOpening();
    EXPECT_EQ(played.size(), 1U);

    auto* files = new QMimeData;
    files->setUrls({QUrl::fromLocalFile(writeFile("a.orime", kHouse)),
                    QUrl::fromLocalFile(writeFile("b.orime", kPack))});
    QGuiApplication::clipboard()->setMimeData(files);
    QTest::keyClick(window.windowHandle(), Qt::Key_V, Qt::ControlModifier);
    waitForOpening();
    EXPECT_EQ(shown<PuzzleGrid>().model()->rowCount(), 3);
}

TEST_F(Studio, SaysWhyItCannotOpen) {
    const std::vector<std::pair<QString, QString>> causes{
        {"Here: " + houseCode().chopped(1), "typo"},
        {scratch.filePath("gone.orime"), "no such file"},
        {writeFile("new.orime", R"({"version": 3})"), "newer version"},
        {R"({"puzzles": []})", "no puzzles"},
        {QString(5 << 20, 'W'), "4 MiB"},
        {" ", "nothing to open"}};
    for (const auto& [source, cause] : causes) {
        open(source);
        EXPECT_TRUE(comesToShow(cause)) << cause.toStdString();
        press("Close");
    }
    EXPECT_TRUE(played.empty());
}

TEST_F(Studio, APackWithAPuzzleOfAnUnknownModeOpensWithANote) {
    open(
        R"({"name": "Mixed", "puzzles": [{"mode": "shape", "solution": "W4"}, {"mode": "cube"}, {"mode": "shape", "solution": "N4"}]})");
    EXPECT_TRUE(comesToShow("of this pack will open in a newer version"));
    press("Close");
    EXPECT_EQ(shown<PuzzleGrid>().model()->rowCount(), 2);
}

TEST_F(Studio, AnImportedPackIsShelvedOnceWithItsOwnStars) {
    open(writeFile("pack.orime", kPack));
    EXPECT_EQ(shown<QLabel>("<h1>Big</h1>").textFormat(), Qt::PlainText);
    key(Qt::Key_Return);
    ASSERT_EQ(played.size(), 1U);
    EXPECT_FALSE(played[0].par);
    const std::optional<PlayRequest> next = router.player().course().nextInPack(played[0]);
    ASSERT_TRUE(next);
    EXPECT_EQ(next->puzzle.goal->mode(), Mode::Colour);
    EXPECT_FALSE(router.player().course().nextInPack(next->puzzle));

    Attempt attempt = profile.attempts().begin(*next);
    attempt.play(Move::folding(parseFolds("W3").front()));
    profile.attempts().finish(*next, attempt, 1);
    open(writeFile("copy.orime", kPack));

    ASSERT_TRUE(profile.flush());
    Profile restarted(scratch.filePath("profile"), clock);
    const MapGrid map(restarted);
    const QAbstractItemModel& rows = *map.model();
    const auto scenes = static_cast<int>(Journey::chapters().size());
    ASSERT_TRUE(QTest::qWaitFor([&] { return rows.rowCount() > scenes; }));
    ASSERT_EQ(rows.rowCount(), scenes + 1);
    EXPECT_TRUE(rows.index(scenes, 0).data().toString().contains("3 / 6"));
}

TEST_F(Studio, APackThatIsTheArgumentIsReadBehindAWindowThatShowsAlready) {
    router.launch({.puzzle = writeFile("pack.orime", kPack)});
    EXPECT_TRUE(router.player().importer().isOpening());
    EXPECT_TRUE(window.top()->inherits("orime::HomeScreen"));
    waitForOpening();
    EXPECT_EQ(shown<PuzzleGrid>().model()->rowCount(), 2);
}

TEST_F(Studio, ThreeThousandPacksNeedNoMoreWidgetsThanNone) {
    showStudio();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const qsizetype widgets = window.findChildren<QWidget*>().size();
    Profile collector(scratch.filePath("collector"), clock);
    for (int pack = 0; pack < 3000; ++pack) {
        putPack(collector, QString("pack-%1").arg(pack), kHouse);
    }
    backUpTo(collector, scratch.filePath("backup"));
    restoreFrom(profile, scratch.filePath("backup"));
    ASSERT_TRUE(waitUntil([&] { return library.packs().size() == 3001; }));
    EXPECT_EQ(shown<PackList>().model()->rowCount(), 3000);
    EXPECT_EQ(window.findChildren<QWidget*>().size(), widgets);
}

TEST_F(Studio, APackOf5000IsReadOffTheWindowsThreadAndHasNoWidgetForEachPuzzle) {
    QByteArrayList puzzles;
    for (int i = 0; i < 5000; ++i) {
        puzzles << QString(R"({"mode": "shape", "name": "No. %1", "solution": "SW%2 N%3 E%4"})")
                       .arg(i + 1)
                       .arg(9 + i % 7)
                       .arg(1 + i % 4)
                       .arg(1 + i % 5)
                       .toUtf8();
    }
    router.open({writeFile("many.orime", R"({"puzzles": [)" + puzzles.join(',') + "]}")});
    EXPECT_TRUE(router.player().importer().isOpening());
    EXPECT_EQ(window.count(), 0);
    waitForOpening();

    EXPECT_EQ(shown<PuzzleGrid>().model()->rowCount(), 5000);
    EXPECT_LT(window.findChildren<QWidget*>().size(), 50);
    key(Qt::Key_End);
    key(Qt::Key_Return);
    EXPECT_EQ(played.at(0).name, "No. 5000");
}

} // namespace
} // namespace orime::test
