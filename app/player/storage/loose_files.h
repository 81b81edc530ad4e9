#pragma once

#include <map>

#include "app/player/storage/upgrade.h"

// The files that lay beside the database up to its version 3.
namespace orime {

/// Contents by name, such as "puzzles/mine.orime".
using LooseFiles = std::map<QString, QByteArray>;

/// Whether that is the name of the membership or of a key in use.
bool holdsIdentity(const QString& name);

/// Writes what they hold into a migrated database, and gives the names of those that it took. The rest are
/// noted in `upgrade`. The caller holds the transaction.
QStringList takeInLooseFiles(Database& database, const LooseFiles& files, Upgrade& upgrade);

} // namespace orime
