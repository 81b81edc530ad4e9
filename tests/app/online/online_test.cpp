#include <QDir>
#include <QRegularExpression>

#include "app/player/storage/database.h"
#include "app/ui/common/controls/stepper.h"
#include "app/ui/common/dialog.h"
#include "app/ui/online/sync_status.h"
#include "app/ui/screens/settings/backup_card.h"
#include "tests/app/online/online_fixture.h"
#include "tests/profile/support/transfers.h"
#include "tests/sync/support/gateway.h"

namespace orime::test {
namespace {

TEST_F(OnlinePlay, TheWindowJoinsWinsADailyAndARankedPuzzleAndAppearsInTheRankings) {
    winDaily(Mode::Colour);
    join();
    winDaily(Mode::Shape);
    ASSERT_TRUE(shows("Results sent"));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM daily_results"), "2");

    for (const Fold fold : dealShape()) {
        game.foldByKeys(fold);
    }
    ASSERT_TRUE(shows("60 points won"));
    game.clickButton("Rankings");
    EXPECT_TRUE(shows("Your rank: Rank 1: " + alias + ", 60 point"));
    game.clickButton("Daily");
    EXPECT_TRUE(shows("Par (you): 1"));
    EXPECT_TRUE(shows("The best players: Rank 1: " + alias));
    EXPECT_THAT(Wire(server).get("/").body, HasSubstr(alias.toStdString() + "</td><td>60</td>"));
    EXPECT_EQ(game.window().size(), MainWindow::kLeastSize);

    game.key(Qt::Key_Escape);
    game.clickButton("Next puzzle");
    EXPECT_TRUE(shows("Worth up to 90"));
}

TEST_F(OnlinePlay, NothingIsSetUpUntilThePlayerAgreesAndABadAddressSaysWhy) {
    winDaily(Mode::Shape);
    game.clickButton("Ranked");
    EXPECT_TRUE(shows("The game sends a key"));
    enterAddress(QString(server.address()).replace("https", "http"));
    EXPECT_TRUE(shows("Plain HTTP"));
    EXPECT_TRUE(game.account().keys.empty());
    EXPECT_TRUE(visible<SyncStatus>().empty());

    enterAddress(server.address().chopped(64) + QString(64, '0'));
    EXPECT_TRUE(shows("not the one in the address"));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM players"), "0");
}

TEST_F(OnlinePlay, OfflineAResultWaitsAndTheLastRankingShows) {
    join();
    winDaily(Mode::Shape);
    ASSERT_TRUE(shows("Results sent"));
    game.clickButton("Results sent");
    ASSERT_TRUE(shows("Rank 1: " + alias));
    goHome();
    relay.set(Weather::Down);
    winDaily(Mode::Colour);

    game.restart();
    goHome();
    game.clickButton("1 waiting");
    EXPECT_TRUE(shows("This copy is from"));
    EXPECT_TRUE(shows("Rank 1: " + alias));
    relay.set(Weather::Fine);
    game.clickButton("Try again");
    game.clickButton("Colour");
    EXPECT_TRUE(shows("Your rank: Rank 1: " + alias));
}

TEST_F(OnlinePlay, TheKeyTravelsWithABackup) {
    join();
    const QTemporaryDir folder;
    backUpTo(game.profile(), folder.filePath("backup"));
    game.profile().account().save({});
    game.restart();
    goHome();
    ASSERT_TRUE(visible<SyncStatus>().empty());

    game.router().showSettings();
    game.window().top()->findChild<BackupCard*>()->restoreFrom(folder.filePath("backup"));
    ASSERT_TRUE(shows("Restore this backup?"));
    game.clickButton("Restore");
    ASSERT_TRUE(shows("the key of “" + alias));
    game.clickButton("Take the key");
    ASSERT_TRUE(shows("Restored"));
    game.clickButton("Close");
    goHome();
    winDaily(Mode::Shape);
    ASSERT_TRUE(shows("Results sent"));
    EXPECT_EQ(server.sql("SELECT alias FROM players JOIN daily_results ON id = player"), alias.toStdString());
}

TEST_F(OnlinePlay, LeavingErasesTheResultsAndClosesTheOnlineScreens) {
    const std::string before = server.everythingOfPlayers();
    winDaily(Mode::Shape);
    join();
    for (const Fold fold : dealShape()) {
        game.foldByKeys(fold);
    }
    ASSERT_TRUE(shows("60 points won"));
    game.clickButton("Rankings");
    relay.set(Weather::Down);
    game.clickButton("Leave and erase my results");
    game.clickButton("Erase");
    ASSERT_TRUE(shows("Leave without erasing"));

    relay.set(Weather::Fine);
    game.clickButton("Erase");
    ASSERT_TRUE(eventually([&] { return visible<Dialog>().empty(); }));
    EXPECT_TRUE(game.window().top()->inherits("orime::HomeScreen"));
    EXPECT_TRUE(visible<SyncStatus>().empty());
    EXPECT_EQ(server.everythingOfPlayers(), before);
}

TEST_F(OnlinePlay, AnEraseThatEndsUnderAnotherScreenLeavesNoRankingsBehind) {
    join();
    game.clickButton("Rankings");
    stallServer(true);
    game.clickButton("Leave and erase my results");
    game.clickButton("Erase");
    game.key(Qt::Key_Escape);
    game.play("W4 S4");
    stallServer(false);
    // Esc has called that one off, so the membership is ended by another.
    game.player().client().leave(&game.window(), [](const QString& /*trouble*/) {});
    ASSERT_TRUE(eventually([&] { return game.player().client().joined() == nullptr; }));

    game.key(Qt::Key_Escape);
    EXPECT_TRUE(game.window().top()->inherits("orime::HomeScreen"));
    game.clickButton("Play");
    game.clickButton("›");
    EXPECT_EQ(game.window().count(), 1);
}

TEST_F(OnlinePlay, TheStatusSaysOnlyWhatTheServerHasConfirmed) {
    game.clickButton("Rankings");
    EXPECT_TRUE(shows("nothing of your levels, practice or packs"));
    game.key(Qt::Key_Escape);
    join();
    ASSERT_TRUE(shows("Results sent: Only dailies that count, sets and ranked play are sent."));
    const QString backup = backUpServer();
    winDaily(Mode::Shape);
    ASSERT_TRUE(shows("Results sent"));

    server.restore(backup);
    relay.set(Weather::Down);
    game.restart();
    goHome();
    ASSERT_TRUE(shows("Offline: The server cannot be reached."));
    relay.set(Weather::Fine);
    ASSERT_TRUE(shows("Results sent"));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM daily_results"), "1");
}

TEST_F(OnlinePlay, TheSameServerUnderANewNameOffersToCarryOn) {
    join();
    game.clickButton("Rankings");
    game.clickButton("Change server");
    EXPECT_FALSE(words().contains("Join as a new player"));
    visible<TextField>().at(0)->setText(server.address());
    ASSERT_TRUE(shows(QString("you know as 127.0.0.1:%1").arg(relay.serverPort())));
    EXPECT_TRUE(shows("Join as a new player"));
    game.clickButton("Carry on");
    EXPECT_TRUE(shows(QString("%1 on 127.0.0.1:%2").arg(alias).arg(server.port())));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM players"), "1");
}

TEST_F(OnlinePlay, ADamagedKeyIsReportedAndTheGameCarriesOn) {
    join();
    ASSERT_TRUE(shows("Results sent"));
    ASSERT_TRUE(game.profile().flush());
    Database(game.folder() + "/profile.db").run("UPDATE membership SET seed = 'cut'");
    game.restart();
    EXPECT_TRUE(shows("has been recovered from a backup."));
    EXPECT_NE(game.player().client().joined(), nullptr);
}

TEST_F(OnlinePlay, OnlyTheServersModesAreOfferedAndAnUnknownOneAsksForAnUpdate) {
    Gateway gateway(server);
    gateway.setRule([&](const Gateway::Asked& asked) {
        Http http = gateway.forward(asked);
        nlohmann::json body = http.json();
        if (asked.line == "GET /v1/server") {
            body["modes"] = {"colour", "new"};
        } else if (asked.line == "GET /v1/run" && body["revision"] == 0) {
            body["dealt_today"].erase("shape");
            body["puzzle"] = {{"mode", "new"}, {"par", 2}};
        }
        http.body = body.dump();
        return http;
    });
    winDaily(Mode::Shape);
    winDaily(Mode::Colour);
    game.clickButton("Rankings");
    enterAddress(gateway.address());
    ASSERT_TRUE(shows("Your rank: Rank 1"));
    EXPECT_TRUE(shows("once the server has that mode"));
    const QTabBar& tabs = *visible<QTabBar>().at(0);
    EXPECT_FALSE(tabs.isTabVisible(0));
    EXPECT_EQ(tabs.tabText(tabs.currentIndex()), "Colour");
    goHome();
    EXPECT_TRUE(shows("1 kept for later"));

    game.clickButton("Ranked");
    ASSERT_TRUE(shows("needs a newer version"));
    EXPECT_FALSE(words().contains("Deal: Shape"));
    game.key(Qt::Key_Return);
    EXPECT_TRUE(shows("Ranked · Colour"));
}

TEST_F(OnlinePlay, ALongRankingIsShownAPageAtATime) {
    for (int player = 0; player < 52; ++player) {
        WirePlayer(server).sendLog(today(), Mode::Shape, winningLog(today(), Mode::Shape, player / 50));
    }
    join();
    game.clickButton("Rankings");
    ASSERT_TRUE(shows("Places 1 to 50"));
    ASSERT_TRUE(shows("The best players: Rank 1:"));
    EXPECT_FALSE(words().contains("Rank 51"));
    QAbstractButton& next = *visible<Stepper>().at(1)->findChildren<QAbstractButton*>().at(1);
    next.click();
    ASSERT_TRUE(shows("Places 51 to 52"));
    EXPECT_EQ(words().count("The best players: Rank 51:"), 2);
    EXPECT_FALSE(next.isEnabled());
    game.clickButton("Colour");
    EXPECT_TRUE(shows("0 players"));
    EXPECT_EQ(visible<Stepper>().size(), 1);
}

TEST_F(OnlinePlay, AResultWaitsUntilItsServerHasItsMode) {
    Gateway gateway(server);
    gateway.setRule([&](const Gateway::Asked& asked) {
        Http http = gateway.forward(asked);
        if (asked.line == "GET /v1/server") {
            nlohmann::json body = http.json();
            body["modes"] = {"shape", "colour"};
            http.body = body.dump();
        }
        return http;
    });
    winDaily(Mode::Tone);
    game.clickButton("Rankings");
    enterAddress(gateway.address());
    ASSERT_TRUE(shows("Your rank"));
    EXPECT_FALSE(visible<QTabBar>().at(0)->isTabVisible(2));
    goHome();
    ASSERT_TRUE(shows("1 kept for later"));

    dealShape();
    game.key(Qt::Key_Escape);
    EXPECT_FALSE(words().contains("two-tone", Qt::CaseInsensitive));

    gateway.setRule({});
    game.restart();
    goHome();
    ASSERT_TRUE(shows("Results sent"));
    EXPECT_EQ(server.sql("SELECT mode FROM daily_results"), "tone");
}

} // namespace
} // namespace orime::test
