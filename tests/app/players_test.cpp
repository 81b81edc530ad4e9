#include <QApplication>
#include <QTest>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "app/player/storage/schema.h"
#include "generator/formats/puzzle_file.h"
#include "tests/app/support/game.h"
#include "tests/profile/support/belongings.h"

namespace orime {
namespace {

using test::Game;
using testing::HasSubstr;

class Players : public testing::Test {
protected:
    int stars() { return game.profile().wins().bestStars(keyOf(*requestFor(LevelOrigin{}).puzzle.goal)); }

    void answer(const QString& name) {
        Game::settle();
        game.key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), name);
        game.key(Qt::Key_Return);
        Game::settle();
    }

    void add(const QString& name) {
        game.goHome();
        game.clickButton(game.router().playing().name);
        game.clickButton("Add a player…");
        answer(name);
    }

    Game game;
};

TEST_F(Players, EachHasTheirOwnProgressPacksAndLookButTheSoundIsTheDevices) {
    game.foldByKeys(game.session().puzzle().solution->front());
    game.player().library().createPack("First’s");
    game.window().preferences().choose(Preferences::kPaper, 2);
    game.key(Qt::Key_M);
    game.profile().account().change(
        [](client::Account& account) { account.useKey({"a.example:443", test::keyNamed("first")}); });

    add("Ben");
    EXPECT_EQ(game.router().playing().name, "Ben");
    EXPECT_EQ(stars(), 0);
    EXPECT_FALSE(game.player().library().isLoading());
    EXPECT_EQ(game.player().library().packs().size(), 1);
    EXPECT_TRUE(game.account().keys.empty());
    EXPECT_EQ(game.window().preferences().choice(Preferences::kPaper), 0);
    EXPECT_EQ(game.window().preferences().choice(Preferences::kSound), 1);

    game.restart();
    EXPECT_EQ(game.router().playing().name, "Ben");
    game.goHome();
    game.clickButton("Ben");
    game.clickButton("Player 1");
    Game::settle();
    EXPECT_EQ(stars(), 3);
    EXPECT_EQ(game.window().preferences().choice(Preferences::kPaper), 2);
    EXPECT_TRUE(test::waitUntil([&] { return game.player().library().packs().size() == 2; }));
}

TEST_F(Players, AnAmpersandInANameMakesNoShortcut) {
    add("Al&Jo");
    game.goHome();
    EXPECT_TRUE(game.button("Al&Jo").shortcut().isEmpty());
}

TEST_F(Players, ATakenNameIsRefusedWithoutLosingWhatWasTyped) {
    add("player 1");
    EXPECT_THAT(game.texts(), HasSubstr("There is a player called “player 1” already."));
    game.key(Qt::Key_2);
    game.key(Qt::Key_Return);
    Game::settle();
    EXPECT_EQ(game.router().playing().name, "player 12");
}

TEST_F(Players, AreRenamedAndTheOneWhoIsPlayingCanBeRemoved) {
    game.foldByKeys(game.session().puzzle().solution->front());
    add("Ben");
    game.router().launch({.player = "PLAYER 1"});
    game.clickButton("Player 1");
    game.clickButton("Rename…");
    answer("Ann");
    EXPECT_EQ(game.router().playing().name, "Ann");

    game.clickButton("Remove…");
    game.clickButton("Remove");
    EXPECT_THAT(game.texts(), HasSubstr("“Ann” has been removed"));
    EXPECT_EQ(game.router().playing().name, "Ben");
    const QFileInfoList aside =
        QDir(game.folder() + "/players/set-aside").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    ASSERT_EQ(aside.size(), 1);
    EXPECT_EQ(Campaign(Mode::Shape, Profile(aside[0].filePath(), game.clock())).stars(), 3);
}

TEST_F(Players, TheFirstIsFoundByTheirNumberInEveryLanguage) {
    game.window().preferences().choose(Preferences::kLanguage, 2);
    Game::settle();
    for (const char* name : {"Player 1", "spieler 1", "プレイヤー 1"}) {
        game.router().launch({.player = name});
        EXPECT_EQ(game.router().playing().number, 1) << name;
    }
    game.window().preferences().choose(Preferences::kLanguage, 1);
    game.router().launch({.player = "Spieler 1"});
    EXPECT_EQ(Roster(game.folder()).players().size(), 1);
}

using SlowPlayers = Players;

TEST_F(SlowPlayers, AWinThatIsNotSavedYetIsAskedAboutBeforeSwitchingOrQuitting) {
    ASSERT_TRUE(game.profile().flush());
    Database other(game.folder() + "/profile.db");
    other.run("BEGIN IMMEDIATE");
    game.foldByKeys(game.session().puzzle().solution->front());
    ASSERT_TRUE(test::waitUntil([&] { return game.texts().find("not being saved") != std::string::npos; }));
    game.clickButton("Close");

    game.router().launch({.player = "Ben"});
    EXPECT_THAT(game.texts(), HasSubstr("is not saved"));
    game.clickButton("Cancel");
    EXPECT_EQ(game.router().playing().number, 1);
    EXPECT_FALSE(game.window().close());
    EXPECT_THAT(game.texts(), HasSubstr("is not saved"));

    other.run("COMMIT");
    game.clickButton("Quit anyway");
    EXPECT_TRUE(test::waitUntil([&] { return !game.window().isVisible(); }));
    game.restart();
    EXPECT_EQ(stars(), 3);
}

TEST(Device, TakesTheSoundAndTheWindowFromAReleasedProfile) {
    const QTemporaryDir folder;
    const test::SetClock clock;
    {
        QWidget earlier;
        earlier.resize(800, 590);
        Database released(folder.filePath("profile.db"));
        migrate(released, migrations().first(1));
        released.run("INSERT INTO settings VALUES ('volume', 'loud'), ('window', ?)",
                     {earlier.saveGeometry()});
    }
    MainWindow window(folder.path(), Roster(folder.path()).latest(), clock);
    window.router().launch({.player = "Ben"});
    EXPECT_EQ(window.preferences().choice(Preferences::kVolume), 2);
    EXPECT_EQ(window.height(), 590);
}

} // namespace
} // namespace orime
