#include "app/player/storage/profile_folder.h"

#include <QLocale>
#include <QLockFile>
#include <QScopeGuard>

#include "app/player/clock.h"
#include "app/player/storage/backup.h"
#include "app/player/storage/reader.h"
#include "app/player/storage/schema.h"

namespace orime {
namespace {

constexpr int kBackupsKept = 7;
constexpr int kLockWaitMs = 5000;

/// Files are numbered, and listed from the highest, so that their order does not hang on the player's clock.
QDir numberedFiles(const QString& path, const QString& pattern) {
    return {path, pattern, QDir::Name | QDir::Reversed, QDir::Files};
}

QString nextFileIn(const QDir& folder, const QString& name) {
    QDir().mkpath(folder.path());
    const int last = folder.entryList().value(0).section('_', 0, 0).toInt();
    return folder.filePath(QString("%1_%2").arg(last + 1, 6, 10, QChar('0')).arg(name));
}

QString backupNameOf(Date day) {
    return toQDate(day).toString(Qt::ISODate) + ".orime-backup";
}

QDate dayOfBackup(const QString& name) {
    return QDate::fromString(name.section('_', 1).section('.', 0, 0), Qt::ISODate);
}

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
    const QString name = backupNameOf(day);
    const QString newest = backups().entryList().value(0);
    backUpTo(newest.endsWith(name) ? backups().filePath(newest) : nextFileIn(backups(), name));
    for (const QString& old : backups().entryList().mid(kBackupsKept)) {
        backups().remove(old);
    }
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
        if (QFileInfo(databaseFile()).size() == 0 && !backups().entryList().isEmpty()) {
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
    for (const QString& name : backups().entryList()) {
        try {
            Backup(backups().filePath(name)).copyDatabaseTo(databaseFile());
            return tr("The automatic backup of %1 has been opened.")
                .arg(QLocale().toString(dayOfBackup(name), QLocale::LongFormat));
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
    return nextFileIn(numberedFiles(folder_.filePath("set-aside"), "??????_*"), name);
}

QDir ProfileFolder::backups() const {
    return numberedFiles(folder_.filePath("backups"), "??????_*.orime-backup");
}

} // namespace orime
