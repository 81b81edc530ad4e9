#include <csignal>

#include <QApplication>
#include <QDir>
#include <QTableView>

#include <gmock/gmock.h>

#include "app/player/progress/daily.h"
#include "app/ui/common/dialog.h"
#include "app/ui/common/text_field.h"
#include "app/ui/screens/online/sync_status.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"
#include "tests/app/support/random_hands.h"
#include "tests/sync/support/gateway.h"
#include "tests/sync/support/relay.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using testing::HasSubstr;
using Weather = Relay::Weather;

/// The real window, and the real server behind a relay.
class OnlinePlay : public testing::Test {
protected:
    OnlinePlay() { goHome(); }

    template <typename Widget>
    QList<Widget*> visible() {
        QList<Widget*> widgets = game.window().findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    /// What a screen reader could find in the window.
    QString words() {
        QStringList all;
        for (QWidget* widget : visible<QWidget>()) {
            all << widget->property("text").toString()
                << widget->accessibleName() + ": " + widget->accessibleDescription();
        }
        for (QTableView* table : visible<QTableView>()) {
            const QAbstractItemModel& cells = *table->model();
            for (int row = 0; row < cells.rowCount(); ++row) {
                const auto cell = [&](int column) {
                    return cells.index(row, column).data(Qt::AccessibleTextRole).toString();
                };
                all << table->accessibleName() + ": " + cell(0) + ": " + cell(1) + ", " + cell(2);
            }
        }
        return all.join('\n');
    }

    testing::AssertionResult shows(const QString& text) {
        if (eventually([&] { return words().contains(text); })) {
            Game::settle();
            return testing::AssertionSuccess();
        }
        return testing::AssertionFailure() << words().toStdString();
    }

    void goHome() {
        game.goHome();
        game.clickButton("Online");
    }

    QString backUpServer() {
        const QString backup = server.file("earlier");
        EXPECT_EQ(server.command({"backup", backup}).exitCode, 0);
        return backup;
    }

    /// The server takes connections, and answers nothing until it is let go.
    void stallServer(bool isStalled) { ASSERT_EQ(::kill(server.pid(), isStalled ? SIGSTOP : SIGCONT), 0); }

    void enterAddress(const QString& address) {
        visible<TextField>().at(0)->setText(address);
        game.key(Qt::Key_Return);
    }

    void join() {
        game.clickButton("Rankings");
        enterAddress(server.addressVia(relay.serverPort()));
        ASSERT_TRUE(shows("Your rank"));
        alias = QString::fromStdString(server.sql("SELECT alias FROM players"));
        game.key(Qt::Key_Escape);
    }

    void winDaily(Mode mode) {
        const PlayRequest request = requestFor(DailyOrigin{mode, SystemClock().today()});
        game.router().play(request);
        Game::settle();
        for (const Fold fold : request.puzzle.solution.value()) {
            game.foldByKeys(fold);
        }
        ASSERT_TRUE(game.attempt().solved());
        goHome();
    }

    /// By keyboard. Gives the solution.
    Folds dealShape() {
        game.clickButton("Ranked");
        EXPECT_TRUE(
            eventually([&] { return words().contains("0 point") && game.button("Deal").hasFocus(); }));
        game.key(Qt::Key_Return);
        EXPECT_TRUE(shows("Worth up to 60"));
        return solutionOf(game.attempt().goal());
    }

    ServerProcess server;
    Relay relay{server.port()};
    Game game;
    QString alias;
};

TEST_F(OnlinePlay, TheWindowJoinsWinsADailyAndARankedPuzzleAndAppearsInTheRankings) {
    winDaily(Mode::Colour);
    join();
    winDaily(Mode::Shape);
    ASSERT_TRUE(shows("Dailies sent"));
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
    EXPECT_FALSE(QDir(game.profile().syncFolder()).exists());
    EXPECT_TRUE(visible<SyncStatus>().empty());

    enterAddress(server.address().chopped(64) + QString(64, '0'));
    EXPECT_TRUE(shows("not the one in the address"));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM players"), "0");
}

TEST_F(OnlinePlay, OfflineAResultWaitsAndTheLastRankingShows) {
    join();
    winDaily(Mode::Shape);
    ASSERT_TRUE(shows("Dailies sent"));
    game.clickButton("Dailies sent");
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

TEST_F(OnlinePlay, AFoldShowsAtOnceAndALostConnectionPausesAndResumes) {
    join();
    const Folds solution = dealShape();
    relay.set(Weather::Down);
    game.foldByKeys(solution[0]);
    EXPECT_EQ(game.attempt().folds(), Folds{solution[0]});
    ASSERT_TRUE(shows("Paused."));
    EXPECT_FALSE(game.session().acceptsMoves());

    relay.set(Weather::Fine);
    ASSERT_TRUE(eventually([&] { return game.session().acceptsMoves(); }));
    game.ask("Next fold");
    ASSERT_TRUE(eventually([&] { return game.session().hint().has_value(); }));
    game.foldByKeys(std::get<Fold>(*game.session().hint()));
    EXPECT_TRUE(shows("40 points won"));
    EXPECT_EQ(server.sql("SELECT revision, hints FROM runs"), "4|1");
}

TEST_F(OnlinePlay, AConflictBringsTheBoardToTheServersState) {
    join();
    const Folds solution = dealShape();
    WirePlayer elsewhere(server, client::Identity(game.profile().syncFolder()).membership().value().key);
    elsewhere.state = elsewhere.get("/v1/run").json();
    const Fold other = solution[0] == parseMove("W7").fold ? parseMove("E1").fold : parseMove("W7").fold;
    ASSERT_EQ(elsewhere.play(toString(other)).status, 200);
    game.foldByKeys(solution[0]);
    EXPECT_TRUE(eventually([&] { return game.attempt().folds() == Folds{other}; }));

    ASSERT_EQ(elsewhere.play("next", Mode::Colour).status, 200);
    game.clickButton("Undo");
    EXPECT_TRUE(shows("Ranked · Colour"));
}

TEST_F(OnlinePlay, TheKeyTravelsWithABackup) {
    join();
    const QTemporaryDir folder;
    game.profile().backUpTo(folder.filePath("backup"));
    QDir(game.profile().syncFolder()).removeRecursively();
    game.restart();
    goHome();
    ASSERT_TRUE(visible<SyncStatus>().empty());

    game.profile().restoreFrom(folder.filePath("backup"));
    winDaily(Mode::Shape);
    ASSERT_TRUE(shows("Dailies sent"));
    EXPECT_EQ(server.sql("SELECT alias FROM players JOIN daily_results ON id = player"), alias.toStdString());
}

TEST_F(OnlinePlay, LeavingErasesTheResultsAndClosesTheOnlineScreens) {
    const std::string before = server.everything();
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
    EXPECT_EQ(server.everything(), before);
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
    game.clickButton("Colour");
    EXPECT_EQ(game.window().count(), 1);
}

TEST_F(OnlinePlay, AServerThatGoesBackBeforeTheDealLeavesALobbyThatCanDealAgain) {
    join();
    const QString backup = backUpServer();
    const Folds solution = dealShape();
    game.key(Qt::Key_Escape);
    ASSERT_TRUE(shows("Your open puzzle"));
    game.button("Continue").setFocus();
    game.key(Qt::Key_Return);
    game.foldByKeys(solution[0]);
    ASSERT_TRUE(eventually([&] { return game.player().client().joined()->ranked.isSettled(); }));

    server.restore(backup);
    game.foldByKeys(solution[1]);
    ASSERT_TRUE(eventually([&] { return game.window().top()->inherits("orime::RankedLobby"); }));
    game.key(Qt::Key_Return);
    EXPECT_TRUE(shows("Worth up to 60"));
}

TEST_F(OnlinePlay, TheStatusSaysOnlyWhatTheServerHasConfirmed) {
    game.clickButton("Rankings");
    EXPECT_TRUE(shows("nothing of your levels, practice or packs"));
    game.key(Qt::Key_Escape);
    join();
    ASSERT_TRUE(shows("Dailies sent: Only dailies that count and ranked play are sent."));
    const QString backup = backUpServer();
    winDaily(Mode::Shape);
    ASSERT_TRUE(shows("Dailies sent"));

    server.restore(backup);
    relay.set(Weather::Down);
    game.restart();
    goHome();
    ASSERT_TRUE(shows("Offline: The server cannot be reached."));
    relay.set(Weather::Fine);
    ASSERT_TRUE(shows("Dailies sent"));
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
    ASSERT_TRUE(shows("Dailies sent"));
    ASSERT_TRUE(game.profile().flush());
    const QDir keys(game.profile().syncFolder() + "/keys");
    ASSERT_TRUE(QFile::resize(keys.entryInfoList(QDir::Files).at(0).filePath(), 20));
    game.restart();
    EXPECT_TRUE(shows("It has been recovered from a backup."));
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

TEST_F(OnlinePlay, RankedPlayHasTheLastFoldAndTheGhostButNoSolutionAndItsWinIsCounted) {
    join();
    const Folds solution = dealShape();
    game.session().pencil().pick(solution.back());
    game.key(Qt::Key_H);
    EXPECT_THAT(game.texts(), testing::Not(HasSubstr("Every fold")));
    game.clickButton("Last fold");
    ASSERT_TRUE(shows("The last fold: "));
    EXPECT_EQ(server.sql("SELECT hints FROM runs"), "1");

    game.key(Qt::Key_Escape);
    ASSERT_TRUE(shows("Your open puzzle"));
    game.clickButton("Deal");
    EXPECT_TRUE(shows("Give up your open puzzle?"));
    game.clickButton("Cancel");
    game.clickButton("Continue");
    EXPECT_TRUE(game.session().lastFold());
    EXPECT_EQ(game.session().pencil().picks(), 1);
    for (const Fold fold : solution) {
        game.foldByKeys(fold);
    }
    EXPECT_TRUE(shows("40 points won"));
    EXPECT_EQ(game.profile().statistics().result().wins, 1);
    EXPECT_EQ(game.profile().bestStars(keyOf(*game.attempt().goal())), 0);
    EXPECT_FALSE(game.profile().newestOpen());
}

// ./run check-all gives 50,000 inputs, under the sanitizers.
TEST_F(OnlinePlay, RandomInputMeetsSlowRequestsOtherPlayersAndAServerThatGoesBack) {
    join();
    const QString backup = backUpServer();
    Random random(1225);
    RandomHands hands(game, random);
    Router& router = game.router();
    std::map<std::string, int> met;
    for (int input = 0; input < RandomHands::count(); ++input) {
        const int kind = random.below(400);
        client::Joined* joined = game.player().client().joined();
        if (kind < 4) {
            stallServer(kind == 0);
        } else if (kind < 5 && random.below(3) == 0) {
            server.restore(backup);
            ++met["restores"];
        } else if (kind < 7) {
            router.launch({.player = random.pick(std::array{"Player 1", "Player 1", "Ben"}),
                           .join = server.addressVia(relay.serverPort())});
        } else if (kind < 30 && joined != nullptr && QApplication::activeModalWidget() == nullptr) {
            kind < 18 ? router.showRanked() : router.showRankings();
        } else if (kind < 90) {
            hands.pressAnyButton();
        } else {
            hands.giveInput();
        }
        ASSERT_TRUE(hands.isSound()) << input;
        met["ranked"] += game.window().top()->inherits("orime::RankedScreen") ? 1 : 0;
        met["second player"] += router.playing().number > 1 ? 1 : 0;
        met["dialog"] += QApplication::activeModalWidget() != nullptr ? 1 : 0;
    }
    stallServer(false);
    EXPECT_THAT(met,
                testing::AllOf(testing::SizeIs(4), testing::Each(testing::Pair(testing::_, testing::Gt(0)))));
}

} // namespace
} // namespace orime::test
