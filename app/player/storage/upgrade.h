#pragma once

#include <QCoreApplication>
#include <QDir>

#include "app/player/storage/database.h"

// Brings a database of any version to the present one, in one transaction. Up to version 3, packs, keys, the
// membership and unsent results were files beside it, or in a backup rows of a table `files`. They are taken
// in by the same transaction. Both calls throw StorageError.
namespace orime {

struct Upgrade {
    QStringList unread;           ///< each as "file: cause"
    bool hasLostIdentity = false; ///< a key or the membership is among them

    /// Names the first few, for the player.
    QString notice() const;

    Q_DECLARE_TR_FUNCTIONS(Upgrade)
};

/// It reads only files with the game's own names. Afterwards it deletes those that the game made and that are
/// now in the database, unless a link leads to them.
Upgrade upgradeProfile(Database& database, const QDir& folder);

Upgrade upgradeBackup(Database& database);

} // namespace orime
