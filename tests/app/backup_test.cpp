#include <QDir>

#include <gmock/gmock.h>

#include "app/player/storage/database.h"
#include "app/ui/screens/settings/backup_card.h"
#include "tests/app/support/game.h"
#include "tests/profile/support/belongings.h"
#include "tests/profile/support/playing.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

class BackupInSettings : public testing::Test {
protected:
    BackupInSettings() {
        Profile laptop(elsewhere.filePath("laptop"), game.clock());
        win(laptop, shape("N4"));
        backUpTo(laptop, backup);
        win(game.profile(), shape("S4"));
        game.goHome();
        game.router().showSettings();
    }

    BackupCard& card() { return *game.window().top()->findChild<BackupCard*>(); }

    void chooseBackup() {
        card().restoreFrom(backup);
        ASSERT_TRUE(game.comesToSay("Merge:"));
    }

    int starsAt(const std::string& folds) { return starsOf(game.profile(), shape(folds)); }

    QTemporaryDir elsewhere;
    const QString backup = elsewhere.filePath("laptop.orime-backup");
    Game game;
};

TEST_F(BackupInSettings, MergesUnlessThePlayerChoosesToReplace) {
    chooseBackup();
    EXPECT_TRUE(game.button("Merge").isChecked());
    game.clickButton("Restore");
    ASSERT_TRUE(game.comesToSay("Restored"));
    EXPECT_EQ(starsAt("N4"), 3);
    EXPECT_EQ(starsAt("S4"), 3);
    game.clickButton("Close");

    chooseBackup();
    game.clickButton("Replace");
    ASSERT_TRUE(game.button("Replace").isChecked());
    game.clickButton("Restore");
    ASSERT_TRUE(game.comesToSay("Restored"));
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
    ASSERT_TRUE(game.comesToSay("Backed up"));
    EXPECT_TRUE(QFile::exists(elsewhere.filePath("mine")));
}

TEST_F(BackupInSettings, NamesAFileThatIsRefusedOrLeftOut) {
    card().restoreFrom(elsewhere.filePath("laptop/absent"));
    ASSERT_TRUE(game.comesToSay("Not restored"));
    EXPECT_THAT(game.texts(), testing::HasSubstr("laptop/absent"));
    game.clickButton("Close");

    ASSERT_TRUE(QFile::remove(backup) &&
                QFile::copy(QString::fromStdString(dataFile("profile_v3.orime-backup").string()), backup));
    chooseBackup();
    game.clickButton("Restore");
    ASSERT_TRUE(game.comesToSay("Restored"));
    EXPECT_THAT(game.texts(), testing::HasSubstr("sync/key"));
}

TEST_F(BackupInSettings, NamesItsPlayerAndAsksBeforeTakingTheirIdentity) {
    Profile ann(elsewhere.filePath("ann"), game.clock());
    ann.settings().setPlayerName("Ann");
    joinAs(ann, "Swift Heron", "rankings.invalid:443");
    win(ann, shape("E4"));
    backUpTo(ann, backup);
    chooseBackup();
    EXPECT_THAT(game.texts(), testing::HasSubstr("backup of “Ann”"));
    game.clickButton("Restore");
    ASSERT_TRUE(game.comesToSay("the key of “Swift Heron” on rankings.invalid:443"));
    game.clickButton("Leave the key out");
    ASSERT_TRUE(game.comesToSay("Restored"));
    EXPECT_EQ(starsAt("E4"), 3);
    EXPECT_TRUE(game.account().keys.empty());
    EXPECT_EQ(game.player().client().joined(), nullptr);
}

TEST_F(BackupInSettings, TellsOfARestoreThatChangedTheLanguage) {
    game.window().preferences().choose(Preferences::kLanguage, 2);
    backUpTo(game.profile(), backup);
    game.window().preferences().choose(Preferences::kLanguage, 1);
    Game::settle();
    chooseBackup();
    game.clickButton("Replace");
    game.clickButton("Restore");
    ASSERT_TRUE(game.comesToSay("Wiederhergestellt"));
    Game::settle();
    EXPECT_THAT(game.texts(), testing::HasSubstr("Wiederhergestellt"));
}

} // namespace
} // namespace orime::test
