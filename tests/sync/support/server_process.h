#pragma once

#include <functional>
#include <string>

#include <QProcess>
#include <QTemporaryDir>

namespace orime::test {

struct Finished {
    int exitCode = 0;
    std::string output; ///< both streams
};

/// orime-server on a free loopback port, with data of its own.
class ServerProcess {
public:
    explicit ServerProcess(QStringList options = {});
    ~ServerProcess();

    /// With no warning, as a crash would.
    void kill();

    /// As an operator would. Gives the exit code.
    int stop();

    /// On the same port and data.
    void start();

    /// As it was printed.
    const QString& address() const { return address_; }

    /// The same address with another port, such as a relay's.
    QString addressVia(quint16 port) const;

    quint16 port() const { return port_; }
    QString file(const QString& name) const { return folder_.filePath("data/" + name); }
    std::string log() const;

    /// Runs SQL on its database, and gives the cells, a line to a row.
    std::string sql(const QString& statement) const;

    /// Every row of every table, to tell whether anything has changed.
    std::string everything() const;

    /// The bytes of every file that it has written.
    std::string storedBytes() const;

    Finished audit() const { return run({"audit", "--data", file({})}); }

    /// Runs the program to its end.
    static Finished run(const QStringList& arguments);

private:
    QTemporaryDir folder_;
    QStringList options_;
    QProcess process_;
    QString address_;
    quint16 port_ = 0;
};

/// Runs the event loop until the condition holds; false if it never does.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

} // namespace orime::test
