#include "sync/server/store/schema.h"

#include <span>

#include "game/tries.h"
#include "geometry/input_error.h"
#include "sync/protocol/requests.h"
#include "sync/server/store/database.h"

namespace orime::server {
namespace {

using Statements = std::vector<std::string_view>;

struct Migration {
    Statements statements;
    std::vector<std::string> newTables;       ///< each after those that it refers to
    void (*convertRows)(Database&) = nullptr; ///< after the statements, for what SQL cannot work out
};

/// Dates are YYYY-MM-DD. A period is "all" or the Monday of a week. The two tables of counts let a rank or a
/// histogram be read without visiting the players.
Statements playersAndResults() {
    return {
        R"(CREATE TABLE players (
            id TEXT PRIMARY KEY,
            public_key TEXT NOT NULL UNIQUE,
            alias TEXT NOT NULL UNIQUE))",
        R"(CREATE TABLE credentials (
            hash TEXT PRIMARY KEY,
            player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
            serial BIGINT NOT NULL,
            UNIQUE (player, serial)))",
        R"(CREATE TABLE daily_results (
            player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
            day TEXT NOT NULL,
            mode TEXT NOT NULL,
            hints INTEGER NOT NULL,
            folds INTEGER NOT NULL,
            signature TEXT NOT NULL,
            body BYTEA NOT NULL,
            PRIMARY KEY (player, day, mode)))",
        "CREATE INDEX daily_order ON daily_results (day, mode, hints, folds, player)",
        R"(CREATE TABLE daily_counts (
            day TEXT NOT NULL,
            mode TEXT NOT NULL,
            hints INTEGER NOT NULL,
            folds INTEGER NOT NULL,
            players INTEGER NOT NULL,
            PRIMARY KEY (day, mode, hints, folds)))",
        R"(CREATE TABLE runs (
            player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
            revision BIGINT NOT NULL,
            goal TEXT NOT NULL,
            solution TEXT NOT NULL,
            week TEXT,
            folds TEXT NOT NULL,
            hints INTEGER NOT NULL,
            hint_fold TEXT,
            hint_undo INTEGER))",
        R"(CREATE TABLE deals (
            player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
            mode TEXT NOT NULL,
            day TEXT NOT NULL,
            dealt INTEGER NOT NULL,
            PRIMARY KEY (player, mode)))",
        R"(CREATE TABLE points (
            player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
            mode TEXT NOT NULL,
            period TEXT NOT NULL,
            points INTEGER NOT NULL,
            PRIMARY KEY (player, mode, period)))",
        "CREATE INDEX points_order ON points (mode, period, points DESC, player)",
        R"(CREATE TABLE point_counts (
            mode TEXT NOT NULL,
            period TEXT NOT NULL,
            points INTEGER NOT NULL,
            players INTEGER NOT NULL,
            PRIMARY KEY (mode, period, points)))",
    };
}

/// Under the period "rating" stand the rounded ratings of those who are listed, which rank as points do. A
/// group's owner is its member with the lowest serial.
Statements ratingsAndGroups() {
    return {
        "ALTER TABLE daily_results ADD COLUMN tries INTEGER",
        "ALTER TABLE runs ADD COLUMN tries INTEGER",
        "ALTER TABLE runs ADD COLUMN skipped TEXT",
        "ALTER TABLE deals ADD COLUMN recent TEXT",
        R"(CREATE TABLE ratings (
            player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
            mode TEXT NOT NULL,
            rating DOUBLE PRECISION NOT NULL,
            deviation DOUBLE PRECISION NOT NULL,
            volatility DOUBLE PRECISION NOT NULL,
            games INTEGER NOT NULL,
            PRIMARY KEY (player, mode)))",
        R"(CREATE TABLE bands (
            mode TEXT NOT NULL,
            par INTEGER NOT NULL,
            rating DOUBLE PRECISION NOT NULL,
            deviation DOUBLE PRECISION NOT NULL,
            volatility DOUBLE PRECISION NOT NULL,
            games INTEGER NOT NULL,
            PRIMARY KEY (mode, par)))",
        R"(CREATE TABLE player_groups (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            code TEXT NOT NULL UNIQUE))",
        R"(CREATE TABLE members (
            group_id TEXT NOT NULL REFERENCES player_groups,
            player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
            nickname TEXT NOT NULL,
            serial BIGINT NOT NULL,
            PRIMARY KEY (player, group_id),
            UNIQUE (group_id, serial)))",
    };
}

/// The settings are the host's. A row of band_games sums up one player's games in a band's open period. A
/// removal names the hash of a key, since it outlasts the player. A set's giver is null once they have left.
Statements settingsPeriodsAndSets() {
    return {
        R"(CREATE TABLE settings (
            name TEXT PRIMARY KEY,
            value TEXT NOT NULL))",
        R"(CREATE TABLE band_games (
            mode TEXT NOT NULL,
            par INTEGER NOT NULL,
            player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
            games INTEGER NOT NULL,
            ratings DOUBLE PRECISION NOT NULL,
            deviations DOUBLE PRECISION NOT NULL,
            outcomes DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (mode, par, player)))",
        "ALTER TABLE player_groups ADD COLUMN closed INTEGER NOT NULL DEFAULT 0",
        R"(CREATE TABLE removals (
            group_id TEXT NOT NULL REFERENCES player_groups ON DELETE CASCADE,
            key_hash TEXT NOT NULL,
            PRIMARY KEY (group_id, key_hash)))",
        "CREATE INDEX removals_by_key ON removals (key_hash)",
        R"(CREATE TABLE puzzle_sets (
            id TEXT PRIMARY KEY,
            group_id TEXT NOT NULL REFERENCES player_groups ON DELETE CASCADE,
            serial BIGINT NOT NULL,
            giver TEXT,
            name TEXT NOT NULL,
            due TEXT,
            UNIQUE (group_id, serial)))",
        R"(CREATE TABLE set_puzzles (
            set_id TEXT NOT NULL REFERENCES puzzle_sets ON DELETE CASCADE,
            puzzle INTEGER NOT NULL,
            code TEXT NOT NULL,
            name TEXT NOT NULL,
            PRIMARY KEY (set_id, puzzle)))",
        R"(CREATE TABLE set_results (
            set_id TEXT NOT NULL,
            puzzle INTEGER NOT NULL,
            player TEXT NOT NULL,
            group_id TEXT NOT NULL,
            solved INTEGER NOT NULL,
            folds INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            tries INTEGER NOT NULL,
            late INTEGER NOT NULL,
            signature TEXT NOT NULL,
            body BYTEA NOT NULL,
            PRIMARY KEY (set_id, puzzle, player),
            FOREIGN KEY (set_id, puzzle) REFERENCES set_puzzles ON DELETE CASCADE,
            FOREIGN KEY (player, group_id) REFERENCES members ON DELETE CASCADE))",
        "CREATE INDEX set_results_by_member ON set_results (player, group_id)",
        // A set's table is read from this alone, and never meets the logs, which lie scattered.
        "CREATE INDEX set_tables ON set_results (set_id, player, puzzle, solved, folds, hints, tries, late)",
    };
}

/// Nothing if the log is damaged, which is for `audit` to report, and must not keep a server from starting.
std::optional<int> triesInLog(const std::string& body) {
    try {
        return triesOf(protocol::LogRequest::parse(body).moves);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Version 1.0 counted no tries. A daily's are in its log, and an open puzzle is given one for each fold.
/// Nor did its hint to undo name the next fold, so one that is still on show is taken back, with its price.
void completeRowsOfVersion1(Database& database) {
    std::vector<QVariantList> withFoldsUndone;
    database.forEach("SELECT body, folds, player, day, mode FROM daily_results WHERE tries IS NULL", {},
                     [&](const Row& row) {
                         if (const auto tries = triesInLog(row.text(0)); tries > row.count(1)) {
                             withFoldsUndone.push_back(Database::cellsOf(*tries) + row.cells.mid(2));
                         }
                     });
    for (const QVariantList& cells : withFoldsUndone) {
        database.forEach("UPDATE daily_results SET tries = ? WHERE player = ? AND day = ? AND mode = ?",
                         cells, {});
    }
    database.command("UPDATE daily_results SET tries = folds WHERE tries IS NULL");
    database.command(R"(UPDATE runs SET tries = CASE WHEN folds = '' THEN 0
                            ELSE 1 + LENGTH(folds) - LENGTH(REPLACE(folds, ' ', '')) END
                        WHERE tries IS NULL)");
    database.command(R"(UPDATE runs SET hint_undo = NULL, hints = hints - 1
                        WHERE hint_undo IS NOT NULL AND hint_fold IS NULL)");
}

/// Append only: a database at version n has had the first n. The SQL is what SQLite and PostgreSQL share.
const std::vector<Migration>& migrations() {
    static const std::vector<Migration> all{
        {playersAndResults(),
         {"players", "credentials", "daily_results", "daily_counts", "runs", "deals", "points",
          "point_counts"}},
        {{"ALTER TABLE runs ADD COLUMN last_hint TEXT"}},
        {ratingsAndGroups(), {"ratings", "bands", "player_groups", "members"}},
        {settingsPeriodsAndSets(),
         {"settings", "band_games", "removals", "puzzle_sets", "set_puzzles", "set_results"},
         completeRowsOfVersion1},
    };
    return all;
}

int recordedVersion(Database& database) {
    const int version = database.run("SELECT COALESCE(MAX(version), 0) FROM migrations")[0].count(0);
    if (version > latestSchemaVersion()) {
        throw DatabaseError("the database is of version " + std::to_string(version) +
                            ", and needs a newer orime-server");
    }
    return version;
}

} // namespace

int latestSchemaVersion() {
    return static_cast<int>(migrations().size());
}

std::vector<std::string> tablesAt(int version) {
    std::vector<std::string> tables;
    for (const Migration& migration : std::span(migrations()).first(version)) {
        tables.insert(tables.end(), migration.newTables.begin(), migration.newTables.end());
    }
    return tables;
}

int schemaVersionOf(Database& database) {
    return database.run(database.dialect().findMigrations).empty() ? 0 : recordedVersion(database);
}

void migrateSchema(Database& database, int version) {
    database.lock({Lock::Schema});
    database.command("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)");
    for (int reached = recordedVersion(database); reached < version; ++reached) {
        const Migration& migration = migrations()[reached];
        for (const std::string_view statement : migration.statements) {
            database.command(statement);
        }
        if (migration.convertRows != nullptr) {
            migration.convertRows(database);
        }
        database.run("INSERT INTO migrations (version) VALUES (?)", reached + 1);
    }
}

} // namespace orime::server
