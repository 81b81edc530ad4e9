#pragma once

#include "app/player/progress/transfer.h"
#include "app/player/storage/database.h"

namespace orime {

/// Takes the rows of the attached backup, those of unknown modes too, and records the restore's id. The
/// caller holds the transaction, whose commit is the moment at which a restore has happened.
void restoreRows(Database& database, Restoring how, const QString& id);

/// Empty if there has been none.
QString lastRestoreId(Database& database);

} // namespace orime
