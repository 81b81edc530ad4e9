#include "app/player/storage/writing.h"

#include <algorithm>
#include <utility>

#include <QJsonDocument>
#include <QJsonObject>
#include <QSqlRecord>

#include "app/player/records/practice_rating.h"
#include "app/player/storage/columns.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {
namespace {

QString openAttemptWithId() {
    return "FROM open_attempts WHERE origin = ? AND mode = ? AND daily = ? AND puzzle = ?";
}

void writeSummaryResults(Database& database, const Summary& summary) {
    for (const auto& [key, stars] : summary.stars) {
        database.run("INSERT OR IGNORE INTO stars VALUES (?, ?)", {column(key), stars});
    }
    for (const auto& [daily, result] : summary.dailies) {
        const Score score = result.counted.value_or(Score{});
        database.run("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?, ?, ?)",
                     {column(daily.first), column(daily.second), result.stars, result.counted.has_value(),
                      score.folds, score.hints});
    }
}

void insertAttempt(Database& database, const QString& table, const AttemptId& id,
                   const OpenAttempt& attempt) {
    database.run(
        "INSERT OR REPLACE INTO " + table + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        columns(id) + QVariantList{column(attempt.goal),
                                   attempt.solution ? column(toString(*attempt.solution)) : QVariant(),
                                   attempt.par ? QVariant(*attempt.par) : QVariant(), column(attempt.name),
                                   column(attempt.begun), attempt.carriedHints, column(attempt.moves),
                                   qint64{attempt.movedAt}, column(attempt.notes), attempt.isRated});
}

void insertWin(Database& database, const Win& win) {
    database.run("INSERT INTO wins VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", columns(win));
}

void insertGame(Database& database, const QString& onConflict, const PracticeGame& game) {
    database.run(
        QString("INSERT OR %1 INTO rated_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)").arg(onConflict),
        columns(game));
}

/// In order, from the last one before that time. A row that makes no sense is left for the Reader to set
/// aside.
std::vector<PracticeGame> gamesAround(Database& database, Mode mode, std::int64_t from) {
    const QVariant before =
        database.value("SELECT max(played_at) FROM rated_games WHERE mode = ? AND played_at < ?",
                       {column(mode), qint64{from}});
    std::vector<PracticeGame> games;
    database.forEach(
        QString("SELECT %1 FROM rated_games WHERE mode = ? AND played_at >= ? ORDER BY played_at, puzzle")
            .arg(kGameColumns),
        {column(mode), before.toLongLong()}, [&](const QSqlQuery& row) {
            try {
                games.push_back(Row(row).game());
            } catch (const InputError&) {
                return;
            }
        });
    return games;
}

/// Adds those that the database lacks, and corrects their par where it has an older one.
void writeRememberedWins(Database& database, const std::vector<Win>& wins) {
    for (const Win& win : wins) {
        const QVariant par =
            database.value(QString("SELECT par FROM wins WHERE (%1) = (?, ?, ?, ?, ?, ?)").arg(kWinIdentity),
                           columns(win.id) + QVariantList{qint64{win.wonAt}, column(win.log)});
        if (!par.isValid()) {
            insertWin(database, win);
        } else if (par.toInt() > win.result.par) {
            writeLowerPar(database, win.id.key, win.result.par);
        }
    }
}

void writeLibrary(Database& database, const Summary& summary) {
    database.run("DELETE FROM packs");
    for (const auto& [id, file] : summary.packs) {
        writePack(database, id, file);
    }
    database.run("DELETE FROM drafts");
    for (const auto& [name, text] : summary.drafts) {
        writeDraft(database, name, text);
    }
    for (const std::string& key : summary.borrowed) {
        writeBorrowed(database, key);
    }
}

} // namespace

void writeOpenAttempt(Database& database, const AttemptId& id, const OpenAttempt& attempt) {
    insertAttempt(database, "open_attempts", id, attempt);
}

void writeClosedAttempt(Database& database, const AttemptId& id, const OpenAttempt& attempt, int mostKept) {
    insertAttempt(database, "closed_attempts", id, attempt);
    database.run(R"(DELETE FROM closed_attempts WHERE moved_at <= (
                        SELECT moved_at FROM closed_attempts ORDER BY moved_at DESC LIMIT 1 OFFSET ?))",
                 {mostKept});
}

void eraseOpenAttempt(Database& database, const AttemptId& id) {
    database.run("DELETE " + openAttemptWithId(), columns(id));
}

void writeWin(Database& database, const Win& win) {
    if (win.id.kind == AttemptId::Kind::Ranked) {
        // A server never deals a puzzle twice running, so it did not hear of the first of two such wins.
        database.run(R"(DELETE FROM wins WHERE puzzle = ? AND id = (
                            SELECT id FROM wins WHERE origin = 'ranked' AND mode = ?
                            ORDER BY won_at DESC LIMIT 1))",
                     {column(win.id.key), column(win.id.mode)});
    }
    insertWin(database, win);
    eraseOpenAttempt(database, win.id);

    Summary ofThisWin;
    ofThisWin.add(win);
    writeSummaryResults(database, ofThisWin);
}

void writeLowerPar(Database& database, const std::string& key, int par) {
    database.run("UPDATE wins SET par = min(par, ?) WHERE origin IN ('shared', 'set') AND puzzle = ?",
                 {par, column(key)});
    Summary corrected;
    database.forEach(
        "SELECT folds, hints, par FROM wins WHERE origin IN ('level', 'shared', 'set') AND puzzle = ?",
        {column(key)}, [&](const QSqlQuery& row) {
            const Score score{row.value(0).toInt(), row.value(1).toInt()};
            corrected.addStars(key, score.stars(std::min(row.value(2).toInt(), kLargestCount)));
        });
    database.run("DELETE FROM stars WHERE puzzle = ?", {column(key)});
    writeSummaryResults(database, corrected);
}

void writeGame(Database& database, const PracticeGame& game) {
    insertGame(database, "IGNORE", game);
    rateGamesAgain(database, game.mode, game.playedAt);
}

void writeSkip(Database& database, Mode mode, const std::string& likeness, std::int64_t time) {
    database.run("INSERT OR REPLACE INTO skips VALUES (?, ?, ?)",
                 {column(mode), column(likeness), qint64{time}});
}

void rateGamesAgain(Database& database, Mode mode, std::int64_t from) {
    std::vector<PracticeGame> games = gamesAround(database, mode, from);
    for (std::size_t i = 1; i < games.size(); ++i) {
        const Rating after = ratingAfterPractice(games[i - 1].after, games[i].par, games[i].outcome);
        if (std::exchange(games[i].after, after) != after) {
            insertGame(database, "REPLACE", games[i]);
        }
    }
}

void writeHints(Database& database, Date day, const std::string& key, int count) {
    // Yesterday's are kept for a player who travels west over midnight.
    database.run("DELETE FROM hints WHERE day < ?", {column(day - std::chrono::days(1))});
    database.run(
        "INSERT INTO hints VALUES (?, ?, ?) ON CONFLICT (day, puzzle) DO UPDATE SET hints = max(hints, "
        "excluded.hints)",
        {column(day), column(key), count});
}

void writeSetting(Database& database, const QString& name, const QVariant& value) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {column(name.toStdString()), value});
}

void writePlayerName(Database& database, const QString& name) {
    database.run("DELETE FROM player");
    database.run("INSERT INTO player VALUES (?)", {column(name.toStdString())});
}

void writeUnproven(Database& database, const std::string& code, bool isUnproven) {
    database.run(
        isUnproven ? "INSERT OR IGNORE INTO unproven VALUES (?)" : "DELETE FROM unproven WHERE code = ?",
        {column(code)});
}

void writePack(Database& database, const QString& id, const QByteArray& file) {
    if (file.isEmpty()) {
        database.run("DELETE FROM packs WHERE id = ?", {id});
    } else {
        database.run("INSERT OR REPLACE INTO packs VALUES (?, ?)", {column(id.toStdString()), file});
    }
}

void writeDraft(Database& database, const QString& name, const QString& text) {
    if (text.isEmpty()) {
        database.run("DELETE FROM drafts WHERE name = ?", {name});
    } else {
        database.run("INSERT OR REPLACE INTO drafts VALUES (?, ?)", {column(name.toStdString()), text});
    }
}

void writeBorrowed(Database& database, const std::string& key) {
    database.run("INSERT OR IGNORE INTO borrowed VALUES (?)", {column(key)});
}

void writeAccount(Database& database, const client::Account& account) {
    database.run("PRAGMA secure_delete = ON");
    for (const char* table : kAccountTables) {
        database.run(QString("DELETE FROM %1").arg(table));
    }
    for (const client::ServerKey& key : account.keys) {
        database.run("INSERT INTO keys VALUES (?, ?, ?)", columns(key));
    }
    if (account.membership) {
        database.run("INSERT INTO membership VALUES (?, ?, ?, ?, ?, ?, ?, ?)", columns(*account.membership));
    }
    for (const auto& [name, log] : account.unsent) {
        database.run("INSERT INTO unsent_logs VALUES (?)", {column(log.body)});
    }
    for (const auto& [name, problem] : account.refusals) {
        database.run("INSERT INTO refused_logs VALUES (?, ?)", {name, column(problem)});
    }
}

void writeSummary(Database& database, const Summary& summary) {
    for (const auto& [key, wins] : summary.wins) {
        writeRememberedWins(database, wins);
    }
    for (const auto& [mode, wins] : summary.recentPractice) {
        writeRememberedWins(database, wins);
    }
    for (const auto& [mode, games] : summary.games) {
        for (const PracticeGame& game : games) {
            insertGame(database, "REPLACE", game);
        }
    }
    writeSummaryResults(database, summary);
    for (const Mode mode : kModes) {
        database.run("DELETE FROM open_attempts WHERE mode = ?", {column(mode)});
    }
    for (const auto& [id, attempt] : summary.open) {
        if (attempt.isKept()) {
            writeOpenAttempt(database, id, attempt);
        }
    }
    for (const auto& [taken, count] : summary.hints) {
        writeHints(database, taken.first, taken.second, count);
    }
    for (const auto& [name, value] : summary.settings) {
        writeSetting(database, name, value);
    }
    for (const std::string& code : summary.unproven) {
        writeUnproven(database, code, true);
    }
    writeLibrary(database, summary);
    if (!summary.playerName.isEmpty()) {
        writePlayerName(database, summary.playerName);
    }
    writeAccount(database, summary.account);
}

void setAsideRow(Database& database, const QString& table, qint64 rowId, const std::string& cause) {
    const QString row = QString("FROM %1 WHERE rowid = %2").arg(table).arg(rowId);
    QJsonObject fields;
    database.forEach("SELECT * " + row, {}, [&](const QSqlQuery& query) {
        const QSqlRecord record = query.record();
        for (int index = 0; index < record.count(); ++index) {
            fields[record.fieldName(index)] = QJsonValue::fromVariant(record.value(index));
        }
    });
    const QString json = QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact));
    database.run("INSERT INTO set_aside SELECT ?, ?, ? " + row, {table, json, column(cause)});
    database.run("DELETE " + row);
}

void setAsideOpenAttempt(Database& database, const AttemptId& id, const std::string& cause) {
    const QVariant rowId = database.value("SELECT rowid " + openAttemptWithId(), columns(id));
    if (rowId.isValid()) {
        setAsideRow(database, "open_attempts", rowId.toLongLong(), cause);
    }
}

void setAsidePack(Database& database, const QString& id, const std::string& cause) {
    const QVariant rowId = database.value("SELECT rowid FROM packs WHERE id = ?", {id});
    setAsideRow(database, "packs", rowId.toLongLong(), cause);
}

} // namespace orime
