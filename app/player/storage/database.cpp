#include "app/player/storage/database.h"

#include <QScopedValueRollback>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace orime {
namespace {

StorageError errorOf(const QSqlError& error) {
    // SQLite's primary result codes. The statements are fixed, so a plain error means a broken schema.
    enum : std::uint8_t { Error = 1, Corrupt = 11, NotADatabase = 26 };
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const bool damaged = code == Error || code == Corrupt || code == NotADatabase;
    return {damaged ? StorageError::Kind::Damaged : StorageError::Kind::Unavailable,
            error.databaseText().isEmpty() ? error.text() : error.databaseText()};
}

} // namespace

Database::Database(const QString& path) : connection_(QUuid::createUuid().toString()) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    database.setDatabaseName(path);
    if (!database.open()) {
        const QSqlError error = database.lastError();
        database = {};
        QSqlDatabase::removeDatabase(connection_);
        throw errorOf(error);
    }
}

Database::~Database() {
    QSqlDatabase::removeDatabase(connection_);
}

void Database::run(const QString& sql, const QVariantList& values) {
    forEach(sql, values, [](const QSqlQuery&) {});
}

void Database::forEach(const QString& sql, const QVariantList& values,
                       const std::function<void(const QSqlQuery& row)>& visit) {
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& bound : values) {
            query.addBindValue(bound);
        }
        query.exec();
    }
    while (query.isActive() && query.next()) {
        visit(query);
    }
    if (query.lastError().isValid()) {
        throw errorOf(query.lastError());
    }
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    QVariant result;
    forEach(sql, values, [&](const QSqlQuery& row) { result = row.value(0); });
    return result;
}

void Database::transact(const std::function<void()>& work) {
    if (isInTransaction_) {
        work();
        return;
    }
    run("BEGIN IMMEDIATE");
    const QScopedValueRollback begun(isInTransaction_, true);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // Unchecked: after some faults SQLite has rolled back already.
        QSqlDatabase::database(connection_).rollback();
        throw;
    }
}

void Database::checkIntegrity() {
    const QString verdict = value("PRAGMA integrity_check(1)").toString();
    if (verdict != "ok") {
        throw StorageError(StorageError::Kind::Damaged, verdict.simplified());
    }
}

} // namespace orime
