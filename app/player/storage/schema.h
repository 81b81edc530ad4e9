#pragma once

#include <span>

#include <QStringList>

#include "app/player/storage/database.h"

namespace orime {

/// The statements that lead from one version of the schema to the next.
using Migration = QStringList;

/// The first makes version 1 from an empty file. One that has been released never changes.
std::span<const Migration> migrations();

/// 0 for an empty file. Throws StorageError if the file is not a profile, or is newer than the steps know.
int checkedVersion(Database& database, std::span<const Migration> steps = migrations());

/// Brings the database to the last version, in one transaction.
void migrate(Database& database, std::span<const Migration> steps = migrations());

} // namespace orime
