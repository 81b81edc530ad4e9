#include "app/ui/online/set_list.h"
#include "app/ui/screens/review/review_screen.h"
#include "app/ui/screens/sets/set_grid.h"
#include "app/ui/screens/sets/set_screen.h"
#include "tests/app/online/group_fixture.h"
#include "tests/profile/support/belongings.h"

namespace orime::test {
namespace {

/// The player has joined Heron's group.
class SetPlay : public GroupPlay {
protected:
    void SetUp() override { accept(); }

    /// Gives the set's id.
    std::string heronGives() {
        const nlohmann::json set =
            WirePlayer::setOf(club.at("group"), {shape("W4 S4").puzzle, shape("NE4").puzzle});
        EXPECT_EQ(heron.post("/v1/sets", set).status, 201);
        return set["set"];
    }

    void openFromHome() {
        game.goHome();
        game.clickButton("Play");
        ASSERT_TRUE(eventually([&] { return !visible<SetList>().empty(); }));
        press(*visible<SetList>().at(0), 0, 0);
    }

    void press(QAbstractItemView& view, int row, int column) {
        Game::settle();
        game.click(view.viewport()->mapTo(&game.window(),
                                          view.visualRect(view.model()->index(row, column)).center()));
    }

    SetGrid& grid() { return *visible<SetGrid>().at(0); }

    testing::AssertionResult cellSays(int row, int column, const QString& text) {
        const auto said = [&] {
            return grid().model()->index(row, column).data(Qt::AccessibleTextRole).toString();
        };
        return eventually([&] { return said() == text; })
                   ? testing::AssertionSuccess()
                   : testing::AssertionFailure() << said().toStdString();
    }

    void solve() {
        for (const Fold fold : Folds(game.session().puzzle().solution.value())) {
            game.foldByKeys(fold);
        }
    }

    void offerPack(const QStringList& puzzles) {
        putPack(game.profile(), "pack-1", packFile("Week 1", puzzles));
        game.router().showPack("pack-1");
        game.clickButton("Give to a group…");
    }
};

TEST_F(SetPlay, ASetWaitsAtHomeSaysWhoSeesTheMovesAndGoesOnceItIsWon) {
    heronGives();
    openFromHome();
    ASSERT_TRUE(shows("Your moves in this set are sent to the group"));
    EXPECT_THAT(game.texts(), HasSubstr("<b>Lunch</b> &club · from <i>Heron</i>"));
    EXPECT_FALSE(words().contains("Erase"));
    game.key(Qt::Key_Return);
    EXPECT_THAT(game.texts(), HasSubstr("Homework · Shape · 1 of 2"));
    game.foldByKeys(parseFolds("N4").front());
    game.key(Qt::Key_Escape);
    game.clickButton("Table");
    EXPECT_TRUE(cellSays(1, 0, "You, puzzle 1: unfinished · 1 fold · 1 try"));
    EXPECT_THAT(grid().model()->headerData(1, Qt::Vertical, Qt::AccessibleTextRole).toString().toStdString(),
                testing::StartsWith("You"));

    game.clickButton("Puzzles");
    game.clickButton("Continue");
    game.session().undo();
    solve();
    game.clickButton("Next");
    solve();
    game.clickButton("Done");
    game.clickButton("Table");
    EXPECT_TRUE(cellSays(0, 0, "You, puzzle 1: 3 stars · 2 folds · 3 tries"));
    EXPECT_TRUE(cellSays(1, 1, "<i>Heron</i>, puzzle 2: not tried"));
    game.back();
    Game::settle();
    EXPECT_TRUE(visible<SetList>().empty());
}

TEST_F(SetPlay, APackIsGivenOnceThoughAReplyIsLostAndItsTableIsSaved) {
    offerPack({"W4 S4:Quarter", "NE4:"});
    ASSERT_TRUE(shows("Each member finds 2 puzzle"));
    relay.set(Weather::LosesReplies);
    game.clickButton("Give");
    ASSERT_TRUE(shows("cannot be reached"));
    relay.set(Weather::Fine);
    game.clickButton("Give");
    ASSERT_TRUE(shows("Save as CSV…"));
    const nlohmann::json sets = heron.get(protocol::setListPath(club.at("group"))).json()["sets"];
    ASSERT_EQ(sets.size(), 1U);
    EXPECT_EQ(sets[0]["name"], "Week 1");
    EXPECT_EQ(sets[0]["due"], toString(today() + std::chrono::days(7)));

    ASSERT_EQ(heron.sendSetLog(sets[0]["set"], 1, movesOf("hint W4 S4")).status, 200);
    openFromHome();
    ASSERT_TRUE(cellSays(0, 0, "<i>Heron</i>, puzzle 1 · Quarter: 2 stars · 2 folds · 2 tries · 1 hint"));
    const QTemporaryDir folder;
    visible<SetScreen>().at(0)->saveAs(folder.filePath("table.csv"));
    QFile saved(folder.filePath("table.csv"));
    ASSERT_TRUE(saved.open(QIODevice::ReadOnly));
    EXPECT_THAT(saved.readAll().replace(';', ',').toStdString(),
                HasSubstr("\"'<i>Heron</i>\",1,1,2,\"won\",2,2,1,2,,,,,\r\n"));

    game.clickButton("Erase…");
    game.clickButton("Erase");
    ASSERT_TRUE(eventually([&] { return visible<SetScreen>().empty(); }));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM puzzle_sets"), "0");
}

TEST_F(SetPlay, APackPastTheLimitIsRefusedAtOnce) {
    offerPack(QStringList(51, "W4:"));
    EXPECT_THAT(game.texts(), HasSubstr("A set holds up to 50 puzzles, and these are 51"));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM puzzle_sets"), "0");
}

TEST_F(SetPlay, AChallengeIsDealtInOneStep) {
    game.clickButton("Challenge");
    ASSERT_TRUE(shows("Your moves in this set"));
    EXPECT_THAT(game.texts(), HasSubstr("Challenge 1"));
    EXPECT_EQ(heron.get(protocol::setListPath(club.at("group"))).json()["sets"][0]["puzzles"].size(), 5U);
    game.back();
    game.clickButton("Sets");
    EXPECT_EQ(visible<SetList>().at(0)->model()->index(0, 0).data(), "Challenge 1");
}

TEST_F(SetPlay, AnothersFoldsOpenOnlyOnceThePuzzleIsWon) {
    heron.sendSetLog(heronGives(), 1, movesOf("N4 undo W4 S4"));
    openFromHome();
    game.clickButton("Table");
    ASSERT_TRUE(cellSays(0, 0, "<i>Heron</i>, puzzle 1: 3 stars · 2 folds · 3 tries"));
    press(grid(), 0, 0);
    ASSERT_TRUE(shows("Win this puzzle yourself first"));

    game.clickButton("Puzzles");
    game.clickButton("Play");
    solve();
    game.back();
    game.clickButton("Table");
    ASSERT_TRUE(cellSays(1, 0, "<i>Heron</i>, puzzle 1: 3 stars · 2 folds · 3 tries"));
    press(grid(), 1, 0);
    ASSERT_TRUE(eventually([&] { return !visible<ReviewScreen>().empty(); }));
    EXPECT_THAT(game.texts(), HasSubstr("<i>Heron</i>\nHomework · Puzzle 1"));
}

TEST_F(SetPlay, ARowOfTheDailyOpensItsFoldsOnceThePlayerHasWonIt) {
    ASSERT_EQ(heron.sendLog(today(), Mode::Shape, winningLog(today(), Mode::Shape, 1)).status, 201);
    goHome();
    game.clickButton("Groups");
    ASSERT_TRUE(shows("Rank 1: <i>Heron</i>"));
    press(*visible<QTableView>().at(0), 0, 1);
    EXPECT_TRUE(visible<ReviewScreen>().empty());

    playTheDaily();
    game.key(Qt::Key_Shift); // which ends the win's show
    // First in the card beside the win, and then in the group.
    for (int table = 0; table < 2; ++table) {
        ASSERT_TRUE(shows("Rank 2: <i>Heron</i>"));
        press(*visible<QTableView>().at(0), 1, 1);
        ASSERT_EQ(visible<ReviewScreen>().size(), 1);
        EXPECT_THAT(game.texts(), HasSubstr("<i>Heron</i>\nShape · "));
        game.back();
        game.back();
    }
}

TEST_F(SetPlay, ASetThatIsErasedElsewhereClosesAndTheGroupStays) {
    const std::string set = heronGives();
    openFromHome();
    game.clickButton("Play");
    ASSERT_EQ(heron.post("/v1/sets/erase", {{"set", set}}).status, 204);
    solve();
    game.back();
    ASSERT_TRUE(eventually([&] { return visible<SetScreen>().empty() && visible<SetList>().empty(); }));
    EXPECT_EQ(game.player().client().joined()->groups.list().size(), 1U);
}

} // namespace
} // namespace orime::test
