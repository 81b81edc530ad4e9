#pragma once

#include <functional>
#include <optional>
#include <string>

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "app/player/player.h"
#include "app/player/storage/database.h"
#include "sync/client/account.h"
#include "tests/profile/support/playing.h"
#include "tests/sync/support/gateway.h"
#include "tests/sync/support/logs.h"
#include "tests/sync/support/trouble.h"

namespace orime::test {

/// Two hard levels of each mode, for a set.
std::vector<Puzzle> homework();

/// A player, and the real server behind a gateway.
class Sending : public testing::Test {
protected:
    Sending();

    /// Ends the game, and starts it again.
    void restart();

    client::Client& client() { return player->client(); }
    const client::Account& account() { return player->profile().account().account(); }
    client::Outbox& outbox() { return client().joined()->outbox; }
    QString folder() const { return scratch.filePath("profile"); }
    QString inSync(const QString& name) const { return folder() + "/sync/" + name; }

    /// Ends the game, and runs a statement on its profile.
    QVariant inProfile(const QString& statement);

    /// Gives the trouble.
    std::string join(const QString& address, client::JoinAs as = client::JoinAs::Unasked);
    std::string join() { return join(gateway.address()); }
    std::string leave();

    void goTo(Date date) { clock.set(QString::fromStdString(toString(date)) + "T12:00:00"); }

    /// Goes to that day, and plays these moves at its daily.
    void winDaily(Date date, Mode mode, const Moves& log);
    void winDaily(Date date, Mode mode) { winDaily(date, mode, winningLog(date, mode)); }

    /// Waits until the server has confirmed everything.
    testing::AssertionResult confirms();

    /// Has a round begin now, and waits for its end. Gives its trouble.
    std::string tryNow();

    /// Both give a line for each daily: "date|mode|folds|hints".
    std::string onServer() const;
    std::string counted();

    /// Both give a line for each puzzle of a set that was tried: "puzzle|solved|folds|hints", and for one
    /// that is not won also its tries.
    std::string inSetsOnServer() const;
    std::string inSetsHere();

    std::string players() const { return server.sql("SELECT COUNT(*) FROM players"); }

    /// The request lines since the last call.
    std::vector<std::string> requests();

    /// Answers that one request line itself.
    void answer(const std::string& line, const Http& http);

    /// Both give the backup's path.
    QString backUpServer();
    QString backUpProfile();

    /// As a host does. The game sees the server go down if it is asking just then.
    void restoreServer(const QString& backup);

    ServerProcess server{{}, std::make_shared<TestDatabase>(Engine::Sqlite)};
    Gateway gateway{server};
    QTemporaryDir scratch;
    SetClock clock;
    QObject context;
    std::optional<Player> player;
    std::string told; ///< since the last start

private:
    QString newBackupPath() { return scratch.filePath(QString("backup-%1").arg(++backups_)); }

    int backups_ = 0;
};

} // namespace orime::test
