#include "app/player/storage/profile_folder.h"

#include <QLocale>
#include <QLockFile>
#include <QScopeGuard>

#include "app/player/storage/backup.h"
#include "app/player/storage/reader.h"
#include "app/player/storage/schema.h"
#include "sync/files/whole_file.h"

namespace orime {
namespace {

constexpr int kLockWaitMs = 5000;

} // namespace

ProfileFolder::ProfileFolder(const QString& path, std::function<void(const QString&)> recovered)
    : folder_(QDir(path).absolutePath()), recovered_(std::move(recovered)) {}

void ProfileFolder::use(const std::function<void(Database&)>& work) {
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

void ProfileFolder::backUpAutomatically(Date day) {
    backups().add(day, [this](const QString& path) { backUpTo(path); });
}

bool ProfileFolder::recoverFile(const QString& name) const {
    const QString path = folder_.filePath(name);
    if (!liesInACarriedFolder(name) || isTaken(path)) {
        return false;
    }
    const std::optional<QByteArray> content = backups().find(name);
    return content && folder_.mkpath(QFileInfo(name).path()) &&
           !writeWholeFile(path, *content, Readers::OwnerOnly);
}

void ProfileFolder::backUpTo(const QString& path) {
    use([&](Database& database) {
        if (QFileInfo(path) == QFileInfo(databaseFile())) {
            throw StorageError(StorageError::Kind::Unavailable, tr("that file is the profile itself"));
        }
        database.checkIntegrity();
        writeBackup(database, folder_, path);
    });
}

void ProfileFolder::restoreFrom(const QString& path) {
    const Backup backup(path);
    backUpTo(newFileAside("before-restore.orime-backup"));

    // Whatever needs room on the disk is done before anything is replaced.
    QDir incoming(folder_.filePath("incoming"));
    incoming.removeRecursively();
    const auto tidy = qScopeGuard([&] { incoming.removeRecursively(); });
    backup.writeFilesTo(incoming);
    backup.replaceRowsOf(connect());
    for (const char* name : kCarriedFolders) {
        if (!QDir(folder_.filePath(name)).removeRecursively() ||
            !folder_.rename(incoming.filePath(name), name)) {
            throw StorageError(StorageError::Kind::Unavailable,
                               tr("the folder “%1” cannot be replaced").arg(name));
        }
    }
}

Database& ProfileFolder::connect() {
    if (!database_) {
        if (!QDir().mkpath(folder_.path())) {
            throw StorageError(StorageError::Kind::Unavailable, tr("the profile’s folder cannot be made"));
        }
        if (QFileInfo(databaseFile()).size() == 0 && !backups().newestFirst().isEmpty()) {
            throw StorageError(StorageError::Kind::Damaged, "the database is missing");
        }
        auto close = qScopeGuard([this] { database_.reset(); });
        migrate(database_.emplace(databaseFile()));
        close.dismiss();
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
    // Another process may be recovering the same file, or have done so.
    QLockFile lock(folder_.filePath("recovery.lock"));
    lock.tryLock(kLockWaitMs);
    if (isSound()) {
        return;
    }
    QString notice = tr("Your profile was missing.");
    if (QFileInfo(databaseFile()).size() > 0) {
        const QString aside = newFileAside("damaged.db");
        if (!folder_.rename(databaseFile(), aside)) {
            throw StorageError(StorageError::Kind::Unavailable,
                               tr("the profile is damaged and cannot be moved"));
        }
        folder_.rename(databaseFile() + "-journal", aside + "-journal");
        notice = tr("Your profile was damaged, and has been set aside as %1.")
                     .arg(QDir::toNativeSeparators(aside));
    }
    recovered_(notice + ' ' + restoreNewestBackup());
}

QString ProfileFolder::restoreNewestBackup() {
    for (const QString& path : backups().newestFirst()) {
        try {
            Backup(path).copyDatabaseTo(databaseFile());
            return tr("The automatic backup of %1 has been opened.")
                .arg(QLocale().toString(AutomaticBackups::dayOf(path), QLocale::LongFormat));
        } catch (const StorageError& error) {
            if (error.kind() == StorageError::Kind::Unavailable) {
                throw;
            }
        }
    }
    Database fresh(databaseFile());
    migrate(fresh);
    return tr("There was no sound backup, so a new profile has been started.");
}

QString ProfileFolder::newFileAside(const QString& name) const {
    return nextNumberedFile(folder_.filePath("set-aside"), name);
}

} // namespace orime
