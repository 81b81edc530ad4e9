#include "app/player/storage/schema.h"

#include <array>

#include <QCoreApplication>

#include "generator/puzzle/mode.h"

namespace orime {
namespace {

constexpr int kApplicationId = 0x4f52'494d; // "ORIM"

/// How many modes each version of the schema knows. A version of the game that lacks a mode must keep off a
/// profile that has it, so a new mode needs a new version: one more entry here, and a migration, if only an
/// empty one. A released entry never changes.
constexpr std::array<std::size_t, 4> kModesByVersion{2, 2, 3, 4};
static_assert(kModesByVersion.back() == kModes.size(), "a new mode needs a new version of the schema");

Migration toVersion1() {
    return {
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
    };
}

Migration toVersion2() {
    return {
        // Version 1 kept no times. Its ids are in the same order, and lie before any real time.
        "ALTER TABLE wins ADD COLUMN won_at INTEGER NOT NULL DEFAULT 0",
        "UPDATE wins SET won_at = id",
        "DROP INDEX wins_by_origin",
        "CREATE INDEX wins_in_order ON wins (origin, mode, won_at)",
        // With these two the start reads no practice but the latest, however much of it there is.
        R"(CREATE INDEX wins_but_practice
            ON wins (won_at, log, origin, mode, daily, puzzle, likeness, begun, won, folds, hints, par, counted)
            WHERE origin != 'practice')",
        "CREATE INDEX practice_by_par ON wins (mode, par) WHERE origin = 'practice'",
        "ALTER TABLE open_attempts ADD COLUMN notes TEXT",
        "CREATE TABLE last_restore (id TEXT NOT NULL)",
    };
}

Migration toVersion3() {
    return {
        R"(CREATE TABLE rated_games (
            mode TEXT NOT NULL, puzzle TEXT NOT NULL, likeness TEXT NOT NULL,
            day TEXT NOT NULL, played_at INTEGER NOT NULL, par INTEGER NOT NULL, outcome REAL NOT NULL,
            rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL, games INTEGER NOT NULL,
            PRIMARY KEY (mode, puzzle)))",
        "CREATE INDEX rated_games_in_order ON rated_games (mode, played_at, puzzle)",
    };
}

/// upgrade.cpp fills the tables of what had been files.
Migration toVersion4() {
    return {
        "CREATE TABLE player (name TEXT NOT NULL)",
        "CREATE TABLE packs (id TEXT NOT NULL PRIMARY KEY, file BLOB NOT NULL)",
        "CREATE TABLE keys (origin TEXT NOT NULL, seed TEXT NOT NULL, fingerprint TEXT NOT NULL)",
        R"(CREATE TABLE membership (
            address TEXT NOT NULL, seed TEXT NOT NULL, player TEXT NOT NULL, alias TEXT NOT NULL,
            credential TEXT NOT NULL, receipt TEXT NOT NULL, server TEXT NOT NULL, join_code TEXT NOT NULL))",
        "CREATE TABLE unsent_logs (request TEXT NOT NULL)",
        "CREATE TABLE refused_logs (name TEXT NOT NULL, problem TEXT NOT NULL)",
        "DROP TABLE last_restore",

        // Every first attempt at practice had been rated.
        "ALTER TABLE open_attempts ADD COLUMN rated INTEGER NOT NULL DEFAULT 0",
        R"(UPDATE open_attempts SET rated = 1
            WHERE origin = 'practice' AND (mode, puzzle) NOT IN (SELECT mode, puzzle FROM rated_games))",
        R"(CREATE TABLE skips (
            mode TEXT NOT NULL, likeness TEXT NOT NULL, skipped_at INTEGER NOT NULL,
            PRIMARY KEY (mode, likeness)))",

        // The latest that were won or skipped, each as it would stand in open_attempts.
        R"(CREATE TABLE closed_attempts (
            origin TEXT NOT NULL, mode TEXT NOT NULL, daily TEXT NOT NULL, puzzle TEXT NOT NULL,
            goal TEXT NOT NULL, solution TEXT, par INTEGER, name TEXT NOT NULL,
            begun TEXT NOT NULL, carried_hints INTEGER NOT NULL, moves TEXT NOT NULL, moved_at INTEGER NOT NULL,
            notes TEXT, rated INTEGER NOT NULL,
            PRIMARY KEY (moved_at, puzzle)))",
        // These three had been settings.
        "CREATE TABLE drafts (name TEXT NOT NULL PRIMARY KEY, text TEXT NOT NULL)",
        R"(INSERT OR IGNORE INTO drafts SELECT substr(name, length('studio/') + 1), value FROM settings
            WHERE name GLOB 'studio/*' AND value != '')",
        "CREATE TABLE borrowed (puzzle TEXT NOT NULL PRIMARY KEY)",
        R"(INSERT OR IGNORE INTO borrowed SELECT substr(name, length('library/borrowed/') + 1) FROM settings
            WHERE name GLOB 'library/borrowed/*')",
        "CREATE TABLE unproven (code TEXT NOT NULL PRIMARY KEY)",
        R"(WITH RECURSIVE words (word, rest) AS (
                SELECT '', value || ' ' FROM settings WHERE name = 'unproven' UNION ALL
                SELECT substr(rest, 1, instr(rest, ' ') - 1), substr(rest, instr(rest, ' ') + 1)
                FROM words WHERE instr(rest, ' ') > 0)
            INSERT OR IGNORE INTO unproven SELECT word FROM words WHERE word != '')",
        R"(DELETE FROM settings
            WHERE name GLOB 'studio/*' OR name GLOB 'library/borrowed/*' OR name = 'unproven')",

        // A pack's id had been the name of its file.
        R"(UPDATE settings SET value = substr(value, 1, length(value) - length('.orime'))
            WHERE name = 'library/playing')",
    };
}

} // namespace

std::span<const Migration> migrations() {
    static const std::array steps{toVersion1(), toVersion2(), toVersion3(), toVersion4()};
    static_assert(steps.size() == kModesByVersion.size());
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
        throw StorageError(StorageError::Kind::Newer, [] {
            return QCoreApplication::translate("Schema", "it needs a newer version of Orime");
        });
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
