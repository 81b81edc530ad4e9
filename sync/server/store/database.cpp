#include "sync/server/store/database.h"

#include <atomic>
#include <mutex>

#include <QScopedValueRollback>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlRecord>

#include "sync/server/store/store.h"

namespace orime::server {
namespace {

/// SQLite has one writer, and makes the others poll. Queueing on a lock wakes them at once.
std::mutex writerLock;

std::atomic<int> connectionsMade;

[[noreturn]] void fail(const QSqlError& error) {
    throw DatabaseError(error.text().toStdString());
}

} // namespace

Database::Database(const std::filesystem::path& file) : name_(QString("server-%1").arg(++connectionsMade)) {
    try {
        QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", name_);
        connection.setDatabaseName(QString::fromStdU16String(file.u16string()));
        if (!connection.open()) {
            fail(connection.lastError());
        }
        const std::scoped_lock lock(writerLock);
        // FULL syncs at every commit; fullfsync makes that reach the platter on macOS too.
        for (const char* pragma : {"journal_mode = WAL", "synchronous = FULL", "fullfsync = ON",
                                   "foreign_keys = ON", "secure_delete = ON"}) {
            run(std::string("PRAGMA ") + pragma);
        }
    } catch (const DatabaseError& error) {
        close();
        throw DatabaseError("cannot open " + file.string() + ": " + error.what());
    }
}

Database::~Database() {
    close();
}

void Database::close() {
    prepared_.clear();
    QSqlDatabase::removeDatabase(name_);
}

void Database::write(const std::function<void()>& work) {
    const std::scoped_lock lock(writerLock);
    // A deferred transaction that reads and then writes fails at once if another has written.
    transact("BEGIN IMMEDIATE", work);
}

void Database::read(const std::function<void()>& work) {
    inTransaction_ ? work() : transact("BEGIN", work);
}

QVariant Database::cellOf(std::string_view text) {
    // A null QString would be bound as NULL.
    return text.empty() ? QString("") : QString::fromUtf8(text.data(), std::ssize(text));
}

std::vector<Row> Database::execute(std::string_view sql, const QVariantList& values) {
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        QSqlQuery query(QSqlDatabase::database(name_));
        query.setForwardOnly(true);
        if (!query.prepare(QString::fromUtf8(sql.data(), std::ssize(sql)))) {
            fail(query.lastError());
        }
        found = prepared_.emplace(sql, std::move(query)).first;
    }
    QSqlQuery& query = found->second;
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    std::vector<Row> rows;
    const int columns = query.exec() ? query.record().count() : 0;
    while (columns > 0 && query.next()) {
        QVariantList cells;
        for (int column = 0; column < columns; ++column) {
            cells.append(query.value(column));
        }
        rows.emplace_back(std::move(cells));
    }
    const QSqlError error = query.lastError();
    query.finish();
    if (error.isValid()) {
        fail(error);
    }
    return rows;
}

void Database::transact(std::string_view begin, const std::function<void()>& work) {
    run(begin);
    const QScopedValueRollback inside(inTransaction_, true);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // This fails harmlessly where the failure has rolled back already.
        QSqlDatabase::database(name_).rollback();
        throw;
    }
}

} // namespace orime::server
