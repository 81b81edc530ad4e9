#pragma once

#include <optional>

#include <QCoreApplication>
#include <QDir>

#include "app/player/progress/transfer.h"
#include "app/player/storage/automatic_backups.h"
#include "app/player/storage/database.h"
#include "generator/content/calendar.h"

namespace orime {

class Backup;

/// The files of one profile: its database, its backups and what has been set aside. For one thread only.
/// Everything throws StorageError.
class ProfileFolder {
    Q_DECLARE_TR_FUNCTIONS(ProfileFolder)

public:
    /// `recovered` is told, in words for the player, whenever the database is replaced after damage.
    ProfileFolder(const QString& path, std::function<void(const Notice&)> recovered);

    /// Does the work on the open and migrated database. If that proves damaged it is set aside, the newest
    /// sound backup takes its place, and the work is done again. A restore that was cut short is settled too.
    void use(const std::function<void(Database&)>& work);

    /// Puts a missing file back from the automatic backups. False if it did not; it throws nothing.
    bool recoverFile(const QString& name) const;

    // These three give notes for the player. Check the database's integrity first.
    QStringList backUpAutomatically(Date day);
    QStringList backUpTo(const QString& path);

    /// All or nothing, even if the process is killed. The present profile is backed up into `set-aside/`.
    QStringList restoreFrom(const QString& path, Restoring how);

private:
    Database& connect();
    bool isSound();
    void recover();
    Notice restoreNewestBackup();
    QStringList swapIn(const Backup& backup, Restoring how, const QString& id);
    void settleRestore();
    QString newFileAside(const QString& name) const;
    QString databaseFile() const { return folder_.filePath("profile.db"); }
    AutomaticBackups backups() const { return AutomaticBackups(folder_.filePath("backups")); }

    QDir folder_;
    std::function<void(const Notice&)> recovered_;
    std::optional<Database> database_;
    bool wasOpened_ = false;
};

} // namespace orime
