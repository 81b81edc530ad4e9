#pragma once

#include "app/player/records/summary.h"
#include "app/player/storage/database.h"

// Every change to the database; the caller holds the transaction. No result is ever overwritten: each adds
// rows, and the best is picked on reading, so two profiles can be merged in any order.
namespace orime {

void writeOpenAttempt(Database& database, const AttemptId& id, const OpenAttempt& attempt);
/// Erases the oldest beyond that many.
void writeClosedAttempt(Database& database, const AttemptId& id, const OpenAttempt& attempt, int mostKept);
void eraseOpenAttempt(Database& database, const AttemptId& id);
void writeWin(Database& database, const Win& win);

/// The one change to a result: a shared puzzle's wins get this par if theirs was higher, and its stars
/// follow.
void writeLowerPar(Database& database, const std::string& key, int par);

/// Ignored if the puzzle has been rated before. Its rating follows from the games on the disk.
void writeGame(Database& database, const PracticeGame& game);

/// Works out the rating after each of the mode's games from that time on, from the one before. The very first
/// keeps its own, so that a rating outlasts the loss of its history.
void rateGamesAgain(Database& database, Mode mode, std::int64_t from = 0);

/// Of an unrated practice puzzle, so that it is not soon dealt again.
void writeSkip(Database& database, Mode mode, const std::string& likeness, std::int64_t time);

void writeHints(Database& database, Date day, const std::string& key, int count);
void writeSetting(Database& database, const QString& name, const QVariant& value);
void writePlayerName(Database& database, const QString& name);
void writeUnproven(Database& database, const std::string& code, bool isUnproven);

// An empty file or text erases the row.
void writePack(Database& database, const QString& id, const QByteArray& file);
void writeDraft(Database& database, const QString& name, const QString& text);

void writeBorrowed(Database& database, const std::string& key);

/// In place of the one that was there, of which nothing stays in the file.
void writeAccount(Database& database, const client::Account& account);

/// Adds what is in memory to a database that has gone back to a backup.
void writeSummary(Database& database, const Summary& summary);

/// Moves a row that cannot be used into the table `set_aside`.
void setAsideRow(Database& database, const QString& table, qint64 rowId, const std::string& cause);
void setAsideOpenAttempt(Database& database, const AttemptId& id, const std::string& cause);
void setAsidePack(Database& database, const QString& id, const std::string& cause);

} // namespace orime
