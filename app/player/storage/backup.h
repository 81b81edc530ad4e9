#pragma once

#include <optional>

#include <QCoreApplication>
#include <QTemporaryDir>

#include "app/player/storage/database.h"

// A backup is a copy of the database. Everything here throws StorageError, and every file that it writes is
// for its owner alone, since private keys are in it.
namespace orime {

/// The file at `to` is replaced whole, or not at all.
void copyPrivately(const QString& from, const QString& to);

/// A backup, migrated in a scratch copy. The file itself is only read.
class Backup {
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    /// The file at `path` is replaced whole, or not at all.
    static void write(Database& database, const QString& path);

    /// An empty profile.
    Backup();
    explicit Backup(const QString& path);

    /// Throws unless every page of it is sound. A damaged one may still give some of its rows.
    void check();

    Database& database() { return *database_; }

    /// Makes its tables readable on that connection as `backup.NAME`, until the connection closes.
    void attachTo(Database& database) const;

    /// What the migration had to leave out, for the player.
    const QStringList& notes() const { return notes_; }

private:
    QTemporaryDir scratch_;
    std::optional<Database> database_;
    QStringList notes_;
};

} // namespace orime
