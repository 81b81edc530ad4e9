#include <QDir>

#include <gmock/gmock.h>

#include "app/player/storage/database.h"
#include "app/ui/screens/settings/backup_card.h"
#include "tests/app/support/game.h"
#include "tests/profile/support/playing.h"

namespace orime::test {
namespace {

class BackupInSettings : public testing::Test {
protected:
    BackupInSettings() {
        Profile laptop(elsewhere.filePath("laptop"), game.clock());
        win(laptop, shape("N4"));
        laptop.backUpTo(backup);
        win(game.profile(), shape("S4"));
        game.goHome();
        game.router().showSettings();
    }

    BackupCard& card() { return *game.window().top()->findChild<BackupCard*>(); }

    bool comesToSay(const std::string& text) {
        return waitUntil([&] { return game.texts().find(text) != std::string::npos; });
    }

    int starsAt(const std::string& folds) { return starsOf(game.profile(), shape(folds)); }

    QTemporaryDir elsewhere;
    const QString backup = elsewhere.filePath("laptop.orime-backup");
    Game game;
};

TEST_F(BackupInSettings, MergesUnlessThePlayerChoosesToReplace) {
    card().restoreFrom(backup);
    EXPECT_TRUE(game.button("Merge").isChecked());
    game.clickButton("Restore");
    ASSERT_TRUE(comesToSay("Restored"));
    EXPECT_EQ(starsAt("N4"), 3);
    EXPECT_EQ(starsAt("S4"), 3);
    game.clickButton("Close");

    card().restoreFrom(backup);
    game.clickButton("Replace");
    ASSERT_TRUE(game.button("Replace").isChecked());
    game.clickButton("Restore");
    ASSERT_TRUE(comesToSay("Restored"));
    EXPECT_EQ(starsAt("N4"), 3);
    EXPECT_EQ(starsAt("S4"), 0);
}

TEST_F(BackupInSettings, TheWindowAnswersWhileTheDiskIsBusyAndTellsTheEndAnywhere) {
    ASSERT_TRUE(game.profile().flush());
    Database other(game.folder() + "/profile.db");
    other.run("BEGIN EXCLUSIVE");
    card().backUpTo(elsewhere.filePath("mine"));
    EXPECT_THAT(game.texts(), testing::HasSubstr("Backing up"));
    game.key(Qt::Key_Escape);
    other.run("COMMIT");
    game.back();
    ASSERT_TRUE(comesToSay("Backed up"));
    EXPECT_TRUE(QFile::exists(elsewhere.filePath("mine")));
}

TEST_F(BackupInSettings, NamesAFileThatIsRefusedOrLeftOut) {
    card().restoreFrom(elsewhere.filePath("laptop/profile.db"));
    game.clickButton("Restore");
    ASSERT_TRUE(comesToSay("Not restored"));
    EXPECT_THAT(game.texts(), testing::HasSubstr("laptop/profile.db"));
    game.clickButton("Close");

    QDir().mkpath(game.profile().puzzlesFolder());
    ASSERT_TRUE(QFile::link(elsewhere.filePath("nowhere"), game.profile().puzzlesFolder() + "/lost.orime"));
    card().backUpTo(backup);
    ASSERT_TRUE(comesToSay("Backed up"));
    EXPECT_THAT(game.texts(), testing::HasSubstr("puzzles/lost.orime"));
}

TEST_F(BackupInSettings, TellsOfARestoreThatChangedTheLanguage) {
    game.window().preferences().choose(Preferences::kLanguage, 2);
    game.profile().backUpTo(backup);
    game.window().preferences().choose(Preferences::kLanguage, 1);
    Game::settle();
    card().restoreFrom(backup);
    game.clickButton("Replace");
    game.clickButton("Restore");
    ASSERT_TRUE(comesToSay("Wiederhergestellt"));
    Game::settle();
    EXPECT_THAT(game.texts(), testing::HasSubstr("Wiederhergestellt"));
}

} // namespace
} // namespace orime::test
