#pragma once

#include <csignal>

#include <QTableView>

#include <gmock/gmock.h>

#include "app/player/records/daily.h"
#include "app/ui/common/controls/text_field.h"
#include "tests/app/support/game.h"
#include "tests/sync/support/logs.h"
#include "tests/sync/support/relay.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {

using testing::HasSubstr;
using Weather = Relay::Weather;

/// Stands where the servers' clocks do, in their zone.
inline SetClock clockOfServers() {
    SetClock clock;
    clock.set("1970-01-01T00:00:00");
    clock.advance(std::chrono::floor<std::chrono::milliseconds>(serverTime().time_since_epoch()));
    return clock;
}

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
                all << table->accessibleName() + ": " + cell(0) + ": " + cell(1) + ", " +
                           cell(cells.columnCount() - 1);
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
        const PlayRequest request = requestFor(DailyOrigin{mode, game.clock().today()});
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
    Game game{clockOfServers()};
    QString alias;
};

} // namespace orime::test
