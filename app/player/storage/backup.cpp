#include "app/player/storage/backup.h"

#include <algorithm>

#include <QDirIterator>

#include "app/player/storage/reader.h"
#include "app/player/storage/schema.h"

namespace orime {
namespace {

constexpr QFile::Permissions kOwnerOnly = QFile::ReadOwner | QFile::WriteOwner;

QString fileIn(const QTemporaryDir& scratch) {
    if (!scratch.isValid()) {
        throw StorageError(StorageError::Kind::Unavailable, scratch.errorString());
    }
    return scratch.filePath("backup.db");
}

void addFiles(Database& backup, const QDir& profile) {
    backup.run("CREATE TABLE files (name TEXT NOT NULL PRIMARY KEY, content BLOB)");
    for (const char* folder : kCarriedFolders) {
        QDirIterator files(profile.filePath(folder), QDir::Files | QDir::Hidden,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString file = files.next();
            backup.run("INSERT INTO files VALUES (?, ?)", {profile.relativeFilePath(file), readFile(file)});
        }
    }
}

} // namespace

void writeBackup(Database& database, const QDir& profile, const QString& path) {
    const QTemporaryDir scratch;
    database.run("VACUUM INTO ?", {fileIn(scratch)});
    {
        Database copy(fileIn(scratch));
        copy.transact([&] { addFiles(copy, profile); });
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

void Backup::replaceRowsOf(Database& database) const {
    QStringList tables;
    database.forEach("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'", {},
                     [&](const QSqlQuery& row) { tables << row.value(0).toString(); });
    database.run("ATTACH ? AS backup", {scratchFile()});
    try {
        database.transact([&] {
            for (const QString& table : tables) {
                database.run(QString("DELETE FROM main.%1").arg(table));
                database.run(QString("INSERT INTO main.%1 SELECT * FROM backup.%1").arg(table));
            }
        });
    } catch (const StorageError&) {
        database.run("DETACH backup");
        throw;
    }
    database.run("DETACH backup");
}

void Backup::writeFilesTo(const QDir& folder) const {
    for (const char* carried : kCarriedFolders) {
        QDir().mkpath(folder.filePath(carried));
        QFile::setPermissions(folder.filePath(carried), kOwnerOnly | QFile::ExeOwner);
    }
    for (const auto& [name, content] : files_) {
        folder.mkpath(QFileInfo(name).path());
        writePrivateFile(folder.filePath(name), content);
    }
}

QString Backup::scratchFile() const {
    return fileIn(scratch_);
}

} // namespace orime
