#include "app/player/storage/restoring_rows.h"

#include <map>

#include "app/player/storage/columns.h"
#include "app/player/storage/writing.h"

namespace orime {
namespace {

void replaceRows(Database& database) {
    QStringList tables;
    database.forEach("SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
                     {}, [&](const QSqlQuery& row) { tables << row.value(0).toString(); });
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
                            WHERE origin = 'shared' AND mode = ? AND par BETWEEN 1 AND ?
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

/// The later move stands, as between two windows, and a win closes what was open before it.
void mergeOpenAttempts(Database& database) {
    database.run(R"(INSERT OR REPLACE INTO main.open_attempts SELECT * FROM backup.open_attempts AS theirs
                    WHERE NOT EXISTS (SELECT 1 FROM main.open_attempts
                        WHERE (origin, mode, daily, puzzle) = (theirs.origin, theirs.mode, theirs.daily, theirs.puzzle)
                          AND (moved_at, moves) >= (theirs.moved_at, theirs.moves)))");
    for (const Mode mode : kModes) {
        database.run(R"(DELETE FROM main.open_attempts AS old WHERE mode = ? AND (
                            EXISTS (SELECT 1 FROM main.wins WHERE won_at > old.moved_at AND
                                (origin, mode, daily, puzzle) = (old.origin, old.mode, old.daily, old.puzzle))
                            OR origin = 'practice' AND EXISTS (SELECT 1 FROM main.open_attempts
                                WHERE (origin, mode) = (old.origin, old.mode)
                                  AND (moved_at, puzzle) > (old.moved_at, old.puzzle))))",
                     {column(mode)});
    }
}

void mergeRows(Database& database) {
    mergeResults(database);
    mergeGames(database);
    mergeOpenAttempts(database);
    database.run(R"(INSERT INTO main.hints SELECT * FROM backup.hints WHERE true
                    ON CONFLICT (day, puzzle) DO UPDATE SET hints = max(hints, excluded.hints))");
    database.run("INSERT OR IGNORE INTO main.settings SELECT * FROM backup.settings");
    database.run(
        "INSERT INTO main.set_aside SELECT * FROM backup.set_aside EXCEPT SELECT * FROM main.set_aside");
}

} // namespace

void restoreRows(Database& database, Restoring how, const QString& id) {
    if (how == Restoring::Merge) {
        mergeRows(database);
    } else {
        replaceRows(database);
    }
    database.run("DELETE FROM main.last_restore");
    database.run("INSERT INTO main.last_restore VALUES (?)", {id});
}

QString lastRestoreId(Database& database) {
    return database.value("SELECT id FROM main.last_restore").toString();
}

} // namespace orime
