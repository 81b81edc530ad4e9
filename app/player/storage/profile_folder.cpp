#include "app/player/storage/profile_folder.h"

#include <QLocale>
#include <QScopeGuard>

#include "app/player/storage/backup.h"
#include "app/player/storage/merging.h"
#include "app/player/storage/reader.h"
#include "app/player/storage/upgrade.h"
#include "app/player/storage/writing.h"
#include "sync/files/privacy.h"

namespace orime {

ProfileFolder::ProfileFolder(const QString& path, Tell tell, Tell tellOfRecovery)
    : folder_(QDir(path).absolutePath()),
      tell_(std::move(tell)),
      tellOfRecovery_(std::move(tellOfRecovery)) {}

void ProfileFolder::use(const Write& work) {
    if (!QFile::exists(databaseFile())) {
        database_.reset(); // a deleted file can still be read for as long as it is open
    }
    try {
        work(connect());
        return;
    } catch (const StorageError& error) {
        // Opened afresh next time: a file that was read-only stays so for as long as it is open.
        database_.reset();
        if (error.kind() != StorageError::Kind::Damaged) {
            throw;
        }
    }
    recover();
    work(connect());
}

void ProfileFolder::mergeIn(const Write& work) {
    use([&](Database& /*migrated*/) {
        Backup late;
        work(late.database());
        mergeLateWrites(databaseFile(), late);
    });
}

void ProfileFolder::recoverIdentity() {
    for (const QString& path : backups().newestFirst()) {
        if (takeIdentityFrom(path)) {
            tell_([] {
                return tr("Your ranking identity was damaged, and has been recovered from a backup.");
            });
            return;
        }
    }
    tell_([] {
        return tr(
            "Your ranking identity was damaged, and no backup has it. Join the server again, or restore a "
            "backup that has your key.");
    });
}

void ProfileFolder::backUpAutomatically(Date day) {
    backups().add(day, [this](const QString& path) { backUpTo(path); });
}

void ProfileFolder::backUpTo(const QString& path) {
    if (QFileInfo(path) == QFileInfo(databaseFile())) {
        throw StorageError(StorageError::Kind::Unavailable, tr("that file is the profile itself"));
    }
    Backup::write(connect(), path);
}

QStringList ProfileFolder::restoreFrom(const QString& path, Restoring how, Identity identity) {
    Backup backup(path);
    backup.check();
    backUpTo(newFileAside("before-restore.orime-backup"));
    return backup.notes() + restoreInto(databaseFile(), backup, how, identity);
}

Database& ProfileFolder::connect() {
    if (database_) {
        return *database_;
    }
    if (!QDir().mkpath(folder_.path())) {
        throw StorageError(StorageError::Kind::Unavailable,
                           [] { return tr("the profile’s folder cannot be made"); });
    }
    if (QFileInfo(databaseFile()).size() == 0 && (wasOpened_ || !backups().newestFirst().isEmpty())) {
        throw StorageError(StorageError::Kind::Damaged, "the database is missing");
    }
    // Before any key is in it. SQLite gives its journal the same permissions.
    if (QFile file(databaseFile()); file.open(QIODevice::Append)) {
        makePrivate(file);
    }
    auto close = qScopeGuard([this] { database_.reset(); });
    const Upgrade done = upgradeProfile(database_.emplace(databaseFile()), folder_);
    close.dismiss();
    wasOpened_ = true;
    if (!done.unread.isEmpty()) {
        tell_([done] { return done.notice(); });
    }
    if (done.hasLostIdentity) {
        recoverIdentity();
    }
    return *database_;
}

bool ProfileFolder::isSound() {
    try {
        connect().checkIntegrity();
        Reader(connect()).summary();
        return true;
    } catch (const StorageError& error) {
        database_.reset();
        if (error.kind() != StorageError::Kind::Damaged) {
            throw;
        }
        return false;
    }
}

void ProfileFolder::recover() {
    if (isSound()) {
        return; // the fault was the work's, and a sound file must not be set aside for it
    }
    QString aside;
    if (QFileInfo(databaseFile()).size() > 0) {
        aside = newFileAside("damaged.db");
        if (!folder_.rename(databaseFile(), aside)) {
            throw StorageError(StorageError::Kind::Unavailable,
                               [] { return tr("the profile is damaged and cannot be moved"); });
        }
        folder_.rename(databaseFile() + "-journal", aside + "-journal");
    }
    QStringList damaged = aside.isEmpty() ? QStringList() : QStringList{aside};
    tellOfRecovery_([aside = QDir::toNativeSeparators(aside), remedy = restoreNewestBackup(damaged)] {
        return (aside.isEmpty() ? tr("Your profile was missing.")
                                : tr("Your profile was damaged, and has been set aside as %1.").arg(aside)) +
               ' ' + remedy();
    });
    // They are newer than the backup, and may still give a key that it lacks.
    for (const QString& path : damaged) {
        takeIdentityFrom(path);
    }
}

Notice ProfileFolder::restoreNewestBackup(QStringList& passedOver) {
    for (const QString& path : backups().newestFirst()) {
        try {
            Backup(path).check();
            copyPrivately(path, databaseFile());
            return [day = AutomaticBackups::dayOf(path)] {
                return tr("The automatic backup of %1 has been opened.")
                    .arg(QLocale().toString(day, QLocale::LongFormat));
            };
        } catch (const StorageError& error) {
            if (error.kind() == StorageError::Kind::Unavailable) {
                throw;
            }
            passedOver << path;
        }
    }
    // Not an empty file, which would be taken for a lost profile again.
    Database(databaseFile()).run("VACUUM");
    return [] { return tr("There was no sound backup, so a new profile has been started."); };
}

/// False if no key can be read from that file.
bool ProfileFolder::takeIdentityFrom(const QString& path) {
    client::Account theirs;
    try {
        theirs = Reader(Backup(path).database()).account();
    } catch (const StorageError&) {
        return false;
    }
    Database& database = connect();
    database.transact([&] { writeAccount(database, Reader(database).account().backedBy(theirs)); });
    return !theirs.keys.empty();
}

QString ProfileFolder::newFileAside(const QString& name) const {
    return nextNumberedFile(folder_.filePath("set-aside"), name);
}

QString playerNameIn(const QDir& folder) {
    if (!folder.exists(ProfileFolder::kDatabaseName)) {
        return {};
    }
    try {
        Database database(folder.filePath(ProfileFolder::kDatabaseName));
        database.run("PRAGMA busy_timeout = 100");
        return Reader(database).playerName();
    } catch (const StorageError&) {
        return {};
    }
}

} // namespace orime
