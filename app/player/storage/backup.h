#pragma once

#include <QCoreApplication>
#include <QTemporaryDir>

#include "app/player/storage/carried_files.h"
#include "app/player/storage/database.h"

// A backup is a copy of the database with one more table, which holds the files of the carried folders.
// Everything here throws StorageError, and every file written is for its owner alone, since a private key is
// among them.
namespace orime {

/// The file at `path` is replaced whole, or not at all.
void writeBackup(Database& database, const Files& files, const QString& path);

/// A backup that has been checked and migrated, in a scratch copy. The file itself is only read.
class Backup {
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    explicit Backup(const QString& path);

    /// Makes a new database file of it.
    void copyDatabaseTo(const QString& path) const;

    /// Makes its tables readable on that connection as `backup.NAME`, until the connection closes.
    void attachTo(Database& database) const;

    const Files& files() const { return files_; }

private:
    QString scratchFile() const;

    QTemporaryDir scratch_;
    Files files_;
};

} // namespace orime
