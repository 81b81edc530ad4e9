#include "app/player/storage/merging.h"

#include <algorithm>
#include <map>

#include "app/player/storage/columns.h"
#include "app/player/storage/pack_merging.h"
#include "app/player/storage/reader.h"
#include "app/player/storage/schema.h"
#include "app/player/storage/writing.h"

namespace orime {
namespace {

/// Who the player is, by name and online, is a question of its own.
void replaceRows(Database& database) {
    QStringList tables;
    database.forEach("SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
                     {}, [&](const QSqlQuery& row) { tables << row.value(0).toString(); });
    tables.removeIf([](const QString& table) {
        return table == "player" || std::ranges::count(kAccountTables, table) > 0;
    });
    for (const QString& table : tables) {
        database.run(QString("DELETE FROM main.%1").arg(table));
        database.run(QString("INSERT INTO main.%1 SELECT * FROM backup.%1").arg(table));
    }
}

/// Of the shared puzzles that were won against different pars. The lowest is the nearest to the truth.
std::map<std::string, int> disputedPars(Database& database) {
    std::map<std::string, int> pars;
    for (const Mode mode : kModes) {
        database.forEach(R"(SELECT puzzle, min(par) FROM (
                                SELECT origin, mode, puzzle, par FROM main.wins UNION ALL
                                SELECT origin, mode, puzzle, par FROM backup.wins)
                            WHERE origin IN ('shared', 'set') AND mode = ? AND par BETWEEN 1 AND ?
                            GROUP BY puzzle HAVING min(par) < max(par))",
                         {column(mode), kLargestCount}, [&](const QSqlQuery& row) {
                             pars[row.value(0).toString().toStdString()] = row.value(1).toInt();
                         });
    }
    return pars;
}

void mergeResults(Database& database) {
    const std::map<std::string, int> pars = disputedPars(database);
    database.run(QString(R"(INSERT INTO main.wins (%1) SELECT %1 FROM backup.wins AS theirs
                            WHERE NOT EXISTS (SELECT 1 FROM main.wins WHERE (%2) = (theirs.%3)))")
                     .arg(kWinColumns, kWinIdentity, QString(kWinIdentity).replace(", ", ", theirs.")));
    database.run("INSERT OR IGNORE INTO main.stars SELECT * FROM backup.stars");
    database.run("INSERT OR IGNORE INTO main.dailies SELECT * FROM backup.dailies");
    for (const auto& [key, par] : pars) {
        writeLowerPar(database, key, par);
    }
}

/// The rating is what the games of both sides give in the order of their times. At one puzzle the earlier
/// stands.
void mergeGames(Database& database) {
    database.run(R"(INSERT OR REPLACE INTO main.rated_games SELECT * FROM backup.rated_games AS theirs
                    WHERE NOT EXISTS (SELECT 1 FROM main.rated_games
                        WHERE (mode, puzzle) = (theirs.mode, theirs.puzzle)
                          AND (played_at, outcome) <= (theirs.played_at, theirs.outcome)))");
    for (const Mode mode : kModes) {
        rateGamesAgain(database, mode);
    }
}

/// The later move stands, and a win closes what was open before it.
void mergeOpenAttempts(Database& database) {
    database.run(R"(INSERT OR REPLACE INTO main.open_attempts SELECT * FROM backup.open_attempts AS theirs
                    WHERE NOT EXISTS (SELECT 1 FROM main.open_attempts
                        WHERE (origin, mode, daily, puzzle) = (theirs.origin, theirs.mode, theirs.daily, theirs.puzzle)
                          AND (moved_at, moves, carried_hints) >= (theirs.moved_at, theirs.moves, theirs.carried_hints)))");
    for (const Mode mode : kModes) {
        database.run(R"(DELETE FROM main.open_attempts AS old WHERE mode = ? AND (
                            EXISTS (SELECT 1 FROM main.wins WHERE won_at > old.moved_at AND
                                (origin, mode, daily, puzzle) = (old.origin, old.mode, old.daily, old.puzzle))
                            OR origin = 'practice' AND NOT rated AND EXISTS (SELECT 1 FROM main.open_attempts
                                WHERE (origin, mode) = (old.origin, old.mode)
                                  AND (moved_at, puzzle) > (old.moved_at, old.puzzle))))",
                     {column(mode)});
    }
}

/// Gives notes for the player.
QStringList mergeRows(Database& database, const PackFiles& theirPacks) {
    mergeResults(database);
    mergeGames(database);
    mergeOpenAttempts(database);
    database.run(R"(INSERT INTO main.hints SELECT * FROM backup.hints WHERE true
                    ON CONFLICT (day, puzzle) DO UPDATE SET hints = max(hints, excluded.hints))");
    for (const char* table : {"settings", "drafts", "borrowed", "unproven", "skips", "closed_attempts"}) {
        database.run(QString("INSERT OR IGNORE INTO main.%1 SELECT * FROM backup.%1").arg(table));
    }
    database.run(
        "INSERT INTO main.set_aside SELECT * FROM backup.set_aside EXCEPT SELECT * FROM main.set_aside");

    const MergedPacks packs = mergePacks(Reader(database).packs(), theirPacks);
    for (const auto& [id, file] : packs.changed) {
        writePack(database, id, file);
    }
    return packs.notes;
}

/// On a connection of its own, so that the backup is detached again however the work ends.
void transactWith(const Backup& backup, const QString& databaseFile, const Write& work) {
    Database database(databaseFile);
    backup.attachTo(database);
    database.transact([&] {
        checkedVersion(database);
        work(database);
    });
}

} // namespace

QStringList restoreInto(const QString& databaseFile, Backup& backup, Restoring how, Identity identity) {
    const Summary theirs = Reader(backup.database()).summary();
    QStringList notes;
    transactWith(backup, databaseFile, [&](Database& database) {
        if (how == Restoring::Merge) {
            notes = mergeRows(database, theirs.packs);
        } else {
            replaceRows(database);
        }
        if (identity == Identity::Take) {
            writeAccount(database, theirs.account.backedBy(Reader(database).account()));
        }
    });
    return notes;
}

void mergeLateWrites(const QString& databaseFile, Backup& late) {
    const Summary theirs = Reader(late.database()).summary();
    transactWith(late, databaseFile, [&](Database& database) {
        // Their moves are the later ones, and would stand.
        database.run(
            R"(DELETE FROM backup.open_attempts AS late WHERE EXISTS (SELECT 1 FROM main.open_attempts
                            WHERE (origin, mode, daily) = (late.origin, late.mode, late.daily)
                              AND (puzzle = late.puzzle OR origin = 'practice' AND NOT late.rated)))");
        mergeRows(database, theirs.packs);
        writeAccount(database, Reader(database).account().backedBy(theirs.account));
        if (!theirs.playerName.isEmpty()) {
            writePlayerName(database, theirs.playerName);
        }
    });
}

} // namespace orime
