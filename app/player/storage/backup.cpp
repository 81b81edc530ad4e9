#include "app/player/storage/backup.h"

#include "app/player/storage/reader.h"
#include "app/player/storage/schema.h"

namespace orime {
namespace {

QString fileIn(const QTemporaryDir& scratch) {
    if (!scratch.isValid()) {
        throw StorageError(StorageError::Kind::Unavailable, scratch.errorString());
    }
    return scratch.filePath("backup.db");
}

} // namespace

void writeBackup(Database& database, const Files& files, const QString& path) {
    const QTemporaryDir scratch;
    database.run("VACUUM INTO ?", {fileIn(scratch)});
    {
        Database copy(fileIn(scratch));
        copy.transact([&] {
            copy.run("CREATE TABLE files (name TEXT NOT NULL PRIMARY KEY, content BLOB)");
            for (const auto& [name, content] : files) {
                copy.run("INSERT INTO files VALUES (?, ?)", {name, content});
            }
        });
    }
    writePrivateFile(path, readFile(fileIn(scratch)));
}

Backup::Backup(const QString& path) {
    const StorageError notABackup(StorageError::Kind::Damaged, tr("it is not an Orime backup"));
    const QByteArray signature = "SQLite format 3";
    // Its start alone, since the wrong file may be a film. If it does not open, reading it whole says why.
    if (QFile file(path); file.open(QIODevice::ReadOnly) && file.read(signature.size()) != signature) {
        throw StorageError(notABackup);
    }
    writePrivateFile(scratchFile(), readFile(path));

    Database database(scratchFile());
    checkedVersion(database);
    database.checkIntegrity();
    if (!database.value("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'files'").isValid()) {
        throw StorageError(notABackup);
    }
    database.forEach("SELECT name, content FROM files", {}, [&](const QSqlQuery& row) {
        const QString name = row.value(0).toString();
        if (!liesInACarriedFolder(name)) {
            throw StorageError(StorageError::Kind::Damaged, tr("it names a file outside the profile"));
        }
        files_[name] = row.value(1).toByteArray();
    });
    database.run("DROP TABLE files");
    database.run("VACUUM"); // so that the key does not linger in a free page
    migrate(database);
    Reader(database).summary();
}

void Backup::copyDatabaseTo(const QString& path) const {
    writePrivateFile(path, readFile(scratchFile()));
}

void Backup::attachTo(Database& database) const {
    database.run("ATTACH ? AS backup", {scratchFile()});
    // It is only read. With a journal, SQLite would tie the profile's commit to this scratch file.
    database.run("PRAGMA backup.journal_mode = OFF");
}

QString Backup::scratchFile() const {
    return fileIn(scratch_);
}

} // namespace orime
