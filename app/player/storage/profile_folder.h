#pragma once

#include <optional>

#include <QCoreApplication>
#include <QDir>

#include "app/player/storage/automatic_backups.h"
#include "app/player/storage/database.h"
#include "generator/calendar.h"

namespace orime {

/// The files of one profile: its database, its backups and what has been set aside. For one thread only.
/// Everything throws StorageError.
class ProfileFolder {
    Q_DECLARE_TR_FUNCTIONS(ProfileFolder)

public:
    /// `recovered` is told, in words for the player, whenever the database is replaced after damage.
    ProfileFolder(const QString& path, std::function<void(const QString& notice)> recovered);

    /// Does the work on the open and migrated database. If that proves damaged it is set aside, the newest
    /// sound backup takes its place, and the work is done again.
    void use(const std::function<void(Database&)>& work);

    /// Checks the whole database, then replaces that day's backup and drops the oldest.
    void backUpAutomatically(Date day);

    /// Puts a missing file back from the automatic backups. False if it did not; it throws nothing.
    bool recoverFile(const QString& name) const;

    void backUpTo(const QString& path);
    void restoreFrom(const QString& path);

private:
    Database& connect();
    bool isSound();
    void recover();
    QString restoreNewestBackup();
    QString newFileAside(const QString& name) const;
    QString databaseFile() const { return folder_.filePath("profile.db"); }
    AutomaticBackups backups() const { return AutomaticBackups(folder_.filePath("backups")); }

    QDir folder_;
    std::function<void(const QString&)> recovered_;
    std::optional<Database> database_;
};

} // namespace orime
