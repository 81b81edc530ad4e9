#include "app/player/storage/schema.h"

#include <array>

namespace orime {
namespace {

constexpr int kApplicationId = 0x4f52'494d; // "ORIM"

} // namespace

std::span<const Migration> migrations() {
    static const std::array steps{Migration{
        R"(CREATE TABLE open_attempts (
            origin TEXT NOT NULL, mode TEXT NOT NULL, daily TEXT NOT NULL, puzzle TEXT NOT NULL,
            goal TEXT NOT NULL, solution TEXT, par INTEGER, name TEXT NOT NULL,
            begun TEXT NOT NULL, carried_hints INTEGER NOT NULL, moves TEXT NOT NULL, moved_at INTEGER NOT NULL,
            PRIMARY KEY (origin, mode, daily, puzzle)))",
        R"(CREATE TABLE wins (
            id INTEGER PRIMARY KEY,
            origin TEXT NOT NULL, mode TEXT NOT NULL, daily TEXT NOT NULL, puzzle TEXT NOT NULL,
            likeness TEXT NOT NULL, begun TEXT NOT NULL, won TEXT NOT NULL, log TEXT NOT NULL,
            folds INTEGER NOT NULL, hints INTEGER NOT NULL, par INTEGER NOT NULL, counted INTEGER NOT NULL))",
        "CREATE INDEX wins_by_origin ON wins (origin, mode)",
        R"(CREATE TABLE stars (
            puzzle TEXT NOT NULL, stars INTEGER NOT NULL,
            PRIMARY KEY (puzzle, stars)))",
        R"(CREATE TABLE dailies (
            daily TEXT NOT NULL, mode TEXT NOT NULL, stars INTEGER NOT NULL,
            counted INTEGER NOT NULL, folds INTEGER NOT NULL, hints INTEGER NOT NULL,
            PRIMARY KEY (daily, mode, stars, counted, folds, hints)))",
        R"(CREATE TABLE hints (
            day TEXT NOT NULL, puzzle TEXT NOT NULL, hints INTEGER NOT NULL,
            PRIMARY KEY (day, puzzle)))",
        "CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value)",
        "CREATE TABLE set_aside (source TEXT NOT NULL, record TEXT NOT NULL, cause TEXT NOT NULL)",
    }};
    return steps;
}

int checkedVersion(Database& database, std::span<const Migration> steps) {
    const int version = database.value("PRAGMA user_version").toInt();
    const bool ours = version == 0
                          ? database.value("SELECT count(*) FROM sqlite_master").toInt() == 0
                          : version > 0 && database.value("PRAGMA application_id").toInt() == kApplicationId;
    if (!ours) {
        throw StorageError(StorageError::Kind::Damaged, "not an Orime profile");
    }
    if (version > std::ssize(steps)) {
        throw StorageError(StorageError::Kind::Newer, QString("schema version %1").arg(version));
    }
    return version;
}

void migrate(Database& database, std::span<const Migration> steps) {
    if (checkedVersion(database, steps) == std::ssize(steps)) {
        return;
    }
    database.transact([&] {
        // Asked again under the lock, since another process may have been first.
        for (const Migration& step : steps.subspan(checkedVersion(database, steps))) {
            for (const QString& statement : step) {
                database.run(statement);
            }
        }
        database.run(QString("PRAGMA application_id = %1").arg(kApplicationId));
        database.run(QString("PRAGMA user_version = %1").arg(steps.size()));
    });
}

} // namespace orime
