#include "tests/sync/support/server_process.h"

#include <stdexcept>

#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QTest>
#include <QUrl>

namespace orime::test {
namespace {

constexpr int kPatienceMs = 60'000;

std::string bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

} // namespace

ServerProcess::ServerProcess(QStringList options) : options_(std::move(options)) {
    process_.setStandardErrorFile(folder_.filePath("log"), QIODevice::Append);
    start();
}

ServerProcess::~ServerProcess() {
    kill();
}

void ServerProcess::kill() {
    process_.kill();
    process_.waitForFinished();
}

int ServerProcess::stop() {
    process_.terminate();
    return process_.waitForFinished() && process_.exitStatus() == QProcess::NormalExit ? process_.exitCode()
                                                                                       : -1;
}

void ServerProcess::start() {
    process_.start(
        ORIME_SERVER_PROGRAM,
        QStringList{"--listen", QString("127.0.0.1:%1").arg(port_), "--data", file({})} + options_);
    while (!process_.canReadLine()) {
        if (!process_.waitForReadyRead(kPatienceMs)) {
            throw std::runtime_error("the server did not start: " + log());
        }
    }
    address_ = QString::fromUtf8(process_.readLine()).trimmed();
    port_ = static_cast<quint16>(QUrl(address_).port());
}

QString ServerProcess::addressVia(quint16 port) const {
    QUrl url(address_);
    url.setPort(port);
    return url.toString();
}

std::string ServerProcess::log() const {
    return bytesOf(folder_.filePath("log"));
}

std::string ServerProcess::sql(const QString& statement) const {
    const auto remove = qScopeGuard([] { QSqlDatabase::removeDatabase("peek"); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "peek");
    database.setDatabaseName(file("orime.sqlite"));
    database.open();
    QSqlQuery query(database);
    if (!query.exec(statement)) {
        throw std::runtime_error(query.lastError().text().toStdString());
    }
    QStringList rows;
    while (query.next()) {
        QStringList cells;
        for (int column = 0; column < query.record().count(); ++column) {
            cells.append(query.value(column).toString());
        }
        rows.append(cells.join('|'));
    }
    return rows.join('\n').toStdString();
}

std::string ServerProcess::everything() const {
    std::string rows;
    const std::string tables = sql("SELECT name FROM sqlite_master WHERE type = 'table'");
    for (const QString& table : QString::fromStdString(tables).split('\n')) {
        rows += table.toStdString() + ":\n" + sql("SELECT * FROM " + table) + '\n';
    }
    return rows;
}

std::string ServerProcess::storedBytes() const {
    std::string bytes = log();
    for (const QString& name : QDir(file({})).entryList(QDir::Files)) {
        bytes += bytesOf(file(name));
    }
    return bytes;
}

Finished ServerProcess::run(const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(ORIME_SERVER_PROGRAM, arguments);
    if (!process.waitForFinished(kPatienceMs)) {
        throw std::runtime_error("the program did not finish");
    }
    return {process.exitCode(), process.readAll().toStdString()};
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, kPatienceMs);
}

} // namespace orime::test
