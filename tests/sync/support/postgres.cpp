#include "tests/sync/support/postgres.h"

#include <csignal>
#include <stdexcept>

#include "tests/sync/support/daemon.h"

namespace orime::test {
namespace {

QString postgresProgram(const QString& name) {
    return ORIME_POSTGRES_FOLDER "/" + name;
}

} // namespace

Postgres::Postgres(const Postgres* primary) : port_(freePort()) {
    qputenv("PGPASSWORD", kPassword);
    QFile password(folder_.filePath("password"));
    if (!password.open(QIODevice::WriteOnly) || password.write(kPassword) < 0) {
        throw std::runtime_error(password.errorString().toStdString());
    }
    password.close();
    handOver(folder_.path());
    handOver(password.fileName());
    tieToTest(process_, SIGQUIT, true);
    process_.setWorkingDirectory(folder_.path());
    if (primary != nullptr) {
        process_.start(postgresProgram("pg_basebackup"),
                       {"--pgdata", folder(), "--dbname", primary->url(), "--write-recovery-conf",
                        "--checkpoint", "fast", "--no-sync"});
    } else {
        process_.start(
            postgresProgram("initdb"),
            {"--pgdata", folder(), "--username", "orime", "--pwfile", password.fileName(), "--auth",
             "scram-sha-256", "--encoding", "UTF8", "--no-locale", "--no-sync", "--wal-segsize", "4"});
    }
    if (!process_.waitForFinished(kPatienceMs) || process_.exitCode() != 0) {
        throw std::runtime_error((process_.program() + ": " + process_.readAllStandardError()).toStdString());
    }
    process_.setStandardErrorFile(folder_.filePath("log"), QIODevice::Append);
    start();
}

Postgres::~Postgres() {
    crash();
}

void Postgres::crash() {
    if (process_.state() == QProcess::Running) {
        ::kill(static_cast<pid_t>(process_.processId()), SIGQUIT);
        process_.waitForFinished();
    }
}

void Postgres::start() {
    // Unsynchronised commits are its default here, so that the tests show the server asking for better.
    process_.start(postgresProgram("postgres"),
                   {"-D", folder(), "-h", "127.0.0.1", "-p", QString::number(port_), "-k", socketFolder(),
                    "-c", "synchronous_commit=off"});
    const QStringList where{"--quiet", "--dbname", url()};
    if (!eventually([&] { return QProcess::execute(postgresProgram("pg_isready"), where) == 0; })) {
        throw std::runtime_error("PostgreSQL did not start: " + bytesOf(folder_.filePath("log")));
    }
}

} // namespace orime::test
