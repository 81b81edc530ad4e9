#pragma once

#include <memory>
#include <string>

#include "tests/sync/support/daemon.h"
#include "tests/sync/support/test_database.h"

namespace orime::test {

struct Finished {
    int exitCode = 0;
    std::string output; ///< both streams
};

/// orime-server on a free loopback port, with data of its own unless it is given some. Its clock stands at
/// serverTime(), unless the options have a --now; an empty one is the system's clock.
class ServerProcess {
public:
    explicit ServerProcess(QStringList options = {},
                           std::shared_ptr<TestDatabase> database = std::make_shared<TestDatabase>());

    /// Fails the test if a sanitizer has reported on the server.
    ~ServerProcess();

    /// With no warning, as a crash would.
    void kill();

    /// As an operator would. Gives the exit code.
    int stop();

    /// Gives the exit code, or -1 unless it ends by itself.
    int awaitExit();

    /// On the same port and data.
    void start();

    /// Starts again from a folder that `backup` made, as its host might. It must be on SQLite.
    void restore(const QString& backup);

    /// As it was printed.
    const QString& address() const { return address_; }

    /// The same address with another port, such as a relay's.
    QString addressVia(quint16 port) const;

    quint16 port() const { return port_; }
    int pid() const { return static_cast<int>(process_.processId()); }
    std::string log() const { return bytesOf(folder_.filePath("log")); }

    TestDatabase& database() const { return *database_; }
    std::shared_ptr<TestDatabase> sharedDatabase() const { return database_; }
    QString file(const QString& name) const { return database_->file(name); }
    std::string sql(const QString& statement) const { return database_->sql(statement); }
    std::string everything() const { return database_->everything(); }

    /// Without the bands' ratings, which are nobody's, and outlive the players who made them.
    std::string everythingOfPlayers() const { return database_->everything("bands"); }

    /// The bytes of every file that it has written.
    std::string storedBytes() const { return log() + database_->storedBytes(); }

    /// Runs one of the operator's commands on its data.
    Finished command(const QStringList& arguments) const { return run(arguments + database_->options()); }
    Finished audit() const { return command({"audit"}); }

    /// Runs the program to its end.
    static Finished run(const QStringList& arguments);

private:
    std::shared_ptr<TestDatabase> database_;
    QTemporaryDir folder_;
    QStringList options_;
    QProcess process_;
    QString address_;
    quint16 port_ = 0;
};

} // namespace orime::test
