#include "tests/sync/support/test_database.h"

#include <stdexcept>

#include <QScopeGuard>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

#include "sync/server/store/dialect.h"
#include "tests/sync/support/daemon.h"

namespace orime::test {
namespace {

QStringList sortedLines(const std::string& text) {
    QStringList lines = QString::fromStdString(text).split('\n');
    lines.sort();
    return lines;
}

} // namespace

Engine testedEngine() {
    return qgetenv("ORIME_TEST_ENGINE") == "postgresql" ? Engine::Postgres : Engine::Sqlite;
}

TestDatabase::TestDatabase(Engine engine) {
    if (engine == Engine::Postgres) {
        postgres_.emplace();
    }
}

server::Location TestDatabase::location() const {
    if (postgres_) {
        return postgres_->location();
    }
    return std::filesystem::path(file("orime.sqlite").toStdString());
}

QStringList TestDatabase::options() const {
    QStringList options{"--data", folder_.path()};
    if (postgres_) {
        options << "--database" << postgres_->url();
    }
    return options;
}

std::string runSql(const server::Location& location, const QString& statement) {
    const auto remove = qScopeGuard([] { QSqlDatabase::removeDatabase("peek"); });
    const server::Dialect& dialect = server::dialectOf(location);
    QSqlDatabase database = QSqlDatabase::addDatabase(dialect.driver, "peek");
    dialect.aim(database, location, server::Duty::Maintenance);
    database.open();
    QSqlQuery query(database);
    if (!query.exec(statement)) {
        throw std::runtime_error(query.lastError().text().toStdString());
    }
    QStringList rows;
    while (query.next()) {
        QStringList cells;
        for (int column = 0; column < query.record().count(); ++column) {
            cells.append(query.isNull(column) ? "null" : query.value(column).toString());
        }
        rows.append(cells.join('|'));
    }
    return rows.join('\n').toStdString();
}

std::string TestDatabase::everything(const QString& butTable) const {
    QString rows;
    for (const QString& table :
         sortedLines(sql(postgres_ ? "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
                                   : "SELECT name FROM sqlite_master WHERE type = 'table'"))) {
        if (table != butTable) {
            rows += table + ":\n" + sortedLines(sql("SELECT * FROM " + table)).join('\n') + '\n';
        }
    }
    return rows.toStdString();
}

std::string TestDatabase::storedBytes() const {
    std::string bytes = bytesUnder(folder_.path());
    if (postgres_) {
        bytes += bytesUnder(postgres_->folder() + "/base") + bytesUnder(postgres_->folder() + "/pg_wal");
    }
    return bytes;
}

} // namespace orime::test
