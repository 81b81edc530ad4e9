#pragma once

#include "app/player/records/transfer.h"
#include "app/player/storage/backup.h"

// Both take a backup's rows into the database at a path, in one transaction. Rows of unknown modes go along.
namespace orime {

/// Gives notes for the player.
QStringList restoreInto(const QString& databaseFile, Backup& backup, Restoring how, Identity identity);

/// For what was written without having read the database. Wherever the two differ, the database's stands.
void mergeLateWrites(const QString& databaseFile, Backup& late);

} // namespace orime
