#pragma once

#include <functional>
#include <optional>

#include <QCoreApplication>
#include <QDir>

#include "app/player/records/transfer.h"
#include "app/player/storage/automatic_backups.h"
#include "app/player/storage/database.h"

namespace orime {

/// The files of one profile: its database, its backups and what has been set aside. For one thread only.
/// Everything throws StorageError.
class ProfileFolder {
    Q_DECLARE_TR_FUNCTIONS(ProfileFolder)

public:
    using Tell = std::function<void(const Notice&)>;

    static constexpr auto kDatabaseName = "profile.db";

    /// `tellOfRecovery` is for when the database has been replaced after damage, and `tell` for all else.
    ProfileFolder(const QString& path, Tell tell, Tell tellOfRecovery);

    /// Does the work on the open and migrated database. If that proves damaged it is set aside, the newest
    /// sound backup takes its place, and the work is done again.
    void use(const Write& work);

    /// Does the work on an empty profile, and adds the outcome to this one without overwriting anything.
    void mergeIn(const Write& work);

    /// Takes keys, and a membership if there is none, from the newest backup that has a key.
    void recoverIdentity();

    // Check the database's integrity before each of these.
    void backUpAutomatically(Date day);
    void backUpTo(const QString& path);

    /// One transaction, after the present profile has been backed up into `set-aside/`. Gives notes for the
    /// player.
    QStringList restoreFrom(const QString& path, Restoring how, Identity identity);

private:
    Database& connect();
    bool isSound();
    void recover();
    Notice restoreNewestBackup(QStringList& passedOver);
    bool takeIdentityFrom(const QString& path);
    QString newFileAside(const QString& name) const;
    QString databaseFile() const { return folder_.filePath(kDatabaseName); }
    AutomaticBackups backups() const { return AutomaticBackups(folder_.filePath("backups")); }

    QDir folder_;
    Tell tell_;
    Tell tellOfRecovery_;
    std::optional<Database> database_;
    bool wasOpened_ = false;
};

/// The name that the profile in that folder gives its player. Empty if it has none, or cannot be read at
/// once.
QString playerNameIn(const QDir& folder);

} // namespace orime
