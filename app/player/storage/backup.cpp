#include "app/player/storage/backup.h"

#include "app/player/storage/reader.h"
#include "app/player/storage/schema.h"
#include "app/player/storage/upgrade.h"
#include "sync/files/whole_file.h"

namespace orime {
namespace {

QString fileIn(const QTemporaryDir& scratch) {
    if (!scratch.isValid()) {
        throw StorageError(StorageError::Kind::Unavailable, scratch.errorString());
    }
    return scratch.filePath("backup.db");
}

} // namespace

void copyPrivately(const QString& from, const QString& to) {
    QFile file(from);
    const QByteArray content = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw StorageError(StorageError::Kind::Unavailable, file.errorString());
    }
    if (const auto fault = writeWholeFile(to, content, Readers::OwnerOnly)) {
        throw StorageError(StorageError::Kind::Unavailable, *fault);
    }
}

void Backup::write(Database& database, const QString& path) {
    // VACUUM INTO can neither replace a file nor make a private one.
    const QTemporaryDir scratch;
    database.run("VACUUM INTO ?", {fileIn(scratch)});
    copyPrivately(fileIn(scratch), path);
}

Backup::Backup() {
    migrate(database_.emplace(fileIn(scratch_)));
}

Backup::Backup(const QString& path) {
    const StorageError notABackup(StorageError::Kind::Damaged, tr("it is not an Orime backup"));
    const QByteArray signature = "SQLite format 3";
    // Its start alone, since the wrong file may be a film. If it does not open, copying it says why.
    if (QFile file(path); file.open(QIODevice::ReadOnly) && file.read(signature.size()) != signature) {
        throw StorageError(notABackup);
    }
    copyPrivately(path, fileIn(scratch_));
    if (checkedVersion(database_.emplace(fileIn(scratch_))) == 0) {
        throw StorageError(notABackup);
    }
    if (const Upgrade done = upgradeBackup(*database_); !done.unread.isEmpty()) {
        notes_ << done.notice();
    }
}

void Backup::check() {
    database_->checkIntegrity();
    Reader(*database_).summary();
}

void Backup::attachTo(Database& database) const {
    database.run("ATTACH ? AS backup", {fileIn(scratch_)});
    // With a journal, SQLite would tie the profile's commit to this scratch file.
    database.run("PRAGMA backup.journal_mode = OFF");
}

} // namespace orime
