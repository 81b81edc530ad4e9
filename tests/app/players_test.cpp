#include <QApplication>
#include <QTest>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "generator/formats/puzzle_file.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Game;
using testing::HasSubstr;

class Players : public testing::Test {
protected:
    int stars() { return game.profile().bestStars(keyOf(*requestFor(LevelOrigin{}).puzzle.goal)); }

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
    const QString firstKeys = game.profile().syncFolder();

    add("Ben");
    EXPECT_EQ(game.router().playing().name, "Ben");
    EXPECT_EQ(stars(), 0);
    EXPECT_FALSE(QDir(game.profile().puzzlesFolder()).exists());
    EXPECT_NE(game.profile().syncFolder(), firstKeys);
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

TEST(Device, TakesTheSoundAndTheWindowFromAReleasedProfile) {
    const QTemporaryDir folder;
    const test::SetClock clock;
    {
        QWidget earlier;
        earlier.resize(800, 590);
        Profile profile(folder.path(), clock);
        profile.setSetting("volume", "loud");
        profile.setSetting("window", earlier.saveGeometry());
    }
    MainWindow window(folder.path(), Roster(folder.path()).latest(), clock);
    window.router().launch({.player = "Ben"});
    EXPECT_EQ(window.preferences().choice(Preferences::kVolume), 2);
    EXPECT_EQ(window.height(), 590);
}

} // namespace
} // namespace orime
