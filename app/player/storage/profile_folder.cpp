#include "app/player/storage/profile_folder.h"

#include <QLocale>
#include <QLockFile>
#include <QScopeGuard>
#include <QUuid>

#include "app/player/storage/backup.h"
#include "app/player/storage/file_plan.h"
#include "app/player/storage/file_swap.h"
#include "app/player/storage/reader.h"
#include "app/player/storage/restoring_rows.h"
#include "app/player/storage/schema.h"
#include "sync/files/whole_file.h"

namespace orime {
namespace {

constexpr int kLockWaitMs = 5000;

} // namespace

ProfileFolder::ProfileFolder(const QString& path, std::function<void(const Notice&)> recovered)
    : folder_(QDir(path).absolutePath()), recovered_(std::move(recovered)) {}

void ProfileFolder::use(const std::function<void(Database&)>& work) {
    const auto settle = qScopeGuard([this] { settleRestore(); });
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

bool ProfileFolder::recoverFile(const QString& name) const {
    const QString path = folder_.filePath(name);
    if (!liesInACarriedFolder(name) || isTaken(path)) {
        return false;
    }
    const std::optional<QByteArray> content = backups().find(name);
    return content && folder_.mkpath(QFileInfo(name).path()) &&
           !writeWholeFile(path, *content, Readers::OwnerOnly);
}

QStringList ProfileFolder::backUpAutomatically(Date day) {
    QStringList notes;
    backups().add(day, [&](const QString& path) { notes = backUpTo(path); });
    return notes;
}

QStringList ProfileFolder::backUpTo(const QString& path) {
    if (QFileInfo(path) == QFileInfo(databaseFile())) {
        throw StorageError(StorageError::Kind::Unavailable, tr("that file is the profile itself"));
    }
    if (FileSwap(folder_).isUnsettled()) {
        throw StorageError(StorageError::Kind::Unavailable, tr("a restore has not ended yet"));
    }
    const FoundFiles found = findCarriedFiles(folder_);
    writeBackup(connect(), found.files, path);
    if (found.unreadable.isEmpty()) {
        return {};
    }
    constexpr int kFilesNamed = 3;
    return {tr("The backup lacks %n file(s) that could not be read. %1", nullptr,
               static_cast<int>(found.unreadable.size()))
                .arg(found.unreadable.mid(0, kFilesNamed).join("; "))};
}

QStringList ProfileFolder::restoreFrom(const QString& path, Restoring how) {
    const Backup backup(path);
    const QString id = QUuid::createUuid().toString(QUuid::Id128);
    QStringList notes;
    try {
        notes = swapIn(backup, how, id);
    } catch (const StorageError& error) {
        settleRestore();
        // A commit may report a fault after it has taken effect.
        if (lastRestoreId(connect()) == id) {
            return notes;
        }
        if (FileSwap(folder_).isUnsettled()) {
            throw StorageError(
                error.kind(),
                tr("%1; your files will be put back as soon as the disk allows it").arg(error.cause()));
        }
        throw;
    }
    settleRestore();
    return notes;
}

QStringList ProfileFolder::swapIn(const Backup& backup, Restoring how, const QString& id) {
    const FileSwap swap(folder_);
    QStringList notes;
    // It holds the write lock throughout, while the usual connection reads the profile as it was.
    Database database(databaseFile());
    backup.attachTo(database);
    database.transact([&] {
        checkedVersion(database);
        swap.settle(lastRestoreId(database));
        const Files present = findCarriedFiles(folder_).files;
        writeBackup(connect(), present, newFileAside("before-restore.orime-backup"));
        const FilePlan plan(present, backup.files(), how);
        restoreRows(database, how, id);
        swap.begin(id, present, plan.files());
        notes = plan.notes();
    });
    return notes;
}

/// If this fails the journal stays, and the next use of the profile tries again.
void ProfileFolder::settleRestore() {
    const FileSwap swap(folder_);
    if (!swap.isUnsettled()) {
        return;
    }
    try {
        Database& database = connect();
        database.transact([&] { swap.settle(lastRestoreId(database)); });
    } catch (const StorageError& error) {
        qWarning("profile: %s", error.what());
    }
}

Database& ProfileFolder::connect() {
    if (!database_) {
        if (!QDir().mkpath(folder_.path())) {
            throw StorageError(StorageError::Kind::Unavailable,
                               [] { return tr("the profile’s folder cannot be made"); });
        }
        if (QFileInfo(databaseFile()).size() == 0 && (wasOpened_ || !backups().newestFirst().isEmpty())) {
            throw StorageError(StorageError::Kind::Damaged, "the database is missing");
        }
        auto close = qScopeGuard([this] { database_.reset(); });
        migrate(database_.emplace(databaseFile()));
        close.dismiss();
        wasOpened_ = true;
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
    QString aside;
    if (QFileInfo(databaseFile()).size() > 0) {
        aside = newFileAside("damaged.db");
        if (!folder_.rename(databaseFile(), aside)) {
            throw StorageError(StorageError::Kind::Unavailable,
                               [] { return tr("the profile is damaged and cannot be moved"); });
        }
        folder_.rename(databaseFile() + "-journal", aside + "-journal");
    }
    recovered_([aside = QDir::toNativeSeparators(aside), remedy = restoreNewestBackup()] {
        return (aside.isEmpty() ? tr("Your profile was missing.")
                                : tr("Your profile was damaged, and has been set aside as %1.").arg(aside)) +
               ' ' + remedy();
    });
}

Notice ProfileFolder::restoreNewestBackup() {
    for (const QString& path : backups().newestFirst()) {
        try {
            Backup(path).copyDatabaseTo(databaseFile());
            return [day = AutomaticBackups::dayOf(path)] {
                return tr("The automatic backup of %1 has been opened.")
                    .arg(QLocale().toString(day, QLocale::LongFormat));
            };
        } catch (const StorageError& error) {
            if (error.kind() == StorageError::Kind::Unavailable) {
                throw;
            }
        }
    }
    Database fresh(databaseFile());
    migrate(fresh);
    return [] { return tr("There was no sound backup, so a new profile has been started."); };
}

QString ProfileFolder::newFileAside(const QString& name) const {
    return nextNumberedFile(folder_.filePath("set-aside"), name);
}

} // namespace orime
