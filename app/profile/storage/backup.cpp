#include "app/profile/storage/backup.h"

#include <QDirIterator>
#include <QSaveFile>

#include "app/profile/storage/reader.h"
#include "app/profile/storage/schema.h"

namespace orime {
namespace {

constexpr QFile::Permissions kOwnerOnly = QFile::ReadOwner | QFile::WriteOwner;
constexpr qint64 kWholeFile = -1;

QByteArray readFile(const QString& path, qint64 bytes = kWholeFile) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        QByteArray content = bytes == kWholeFile ? file.readAll() : file.read(bytes);
        if (file.error() == QFile::NoError) {
            return content;
        }
    }
    throw StorageError(StorageError::Kind::Unavailable, file.errorString());
}

void writePrivateFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        file.setPermissions(kOwnerOnly); // unchecked: a memory stick may have no permissions
        if (file.write(content) == content.size() && file.flush() && file.commit()) {
            return;
        }
    }
    throw StorageError(StorageError::Kind::Unavailable, file.errorString());
}

QString fileIn(const QTemporaryDir& scratch) {
    if (!scratch.isValid()) {
        throw StorageError(StorageError::Kind::Unavailable, scratch.errorString());
    }
    return scratch.filePath("backup.db");
}

bool staysInsideItsFolder(const QString& name) {
    const QStringList parts = name.split('/');
    return QDir::isRelativePath(name) && !name.contains('\\') && !name.contains(QChar(0)) &&
           !parts.contains("") && !parts.contains(".") && !parts.contains("..");
}

} // namespace

void writeBackup(Database& database, const QDir& syncFolder, const QString& path) {
    const QTemporaryDir scratch;
    database.run("VACUUM INTO ?", {fileIn(scratch)});
    {
        Database copy(fileIn(scratch));
        copy.transact([&] {
            copy.run("CREATE TABLE sync_files (name TEXT NOT NULL PRIMARY KEY, content BLOB)");
            for (QDirIterator files(syncFolder.path(), QDir::Files | QDir::Hidden,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = files.next();
                copy.run("INSERT INTO sync_files VALUES (?, ?)",
                         {syncFolder.relativeFilePath(file), readFile(file)});
            }
        });
    }
    writePrivateFile(path, readFile(fileIn(scratch)));
}

Backup::Backup(const QString& path) {
    const StorageError notABackup(StorageError::Kind::Damaged, tr("it is not an Orime backup"));
    const QByteArray signature = "SQLite format 3";
    if (readFile(path, signature.size()) != signature) {
        throw StorageError(notABackup);
    }
    writePrivateFile(scratchFile(), readFile(path));

    Database database(scratchFile());
    checkedVersion(database);
    database.checkIntegrity();
    if (!database.value("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'sync_files'")
             .isValid()) {
        throw StorageError(notABackup);
    }
    database.forEach("SELECT name, content FROM sync_files", {}, [&](const QSqlQuery& row) {
        const QString name = row.value(0).toString();
        if (!staysInsideItsFolder(name)) {
            throw StorageError(StorageError::Kind::Damaged, tr("it names a file outside the profile"));
        }
        syncFiles_[name] = row.value(1).toByteArray();
    });
    database.run("DROP TABLE sync_files");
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

void Backup::writeSyncFilesTo(const QDir& folder) const {
    QDir().mkpath(folder.path());
    QFile::setPermissions(folder.path(), kOwnerOnly | QFile::ExeOwner);
    for (const auto& [name, content] : syncFiles_) {
        folder.mkpath(QFileInfo(name).path());
        writePrivateFile(folder.filePath(name), content);
    }
}

QString Backup::scratchFile() const {
    return fileIn(scratch_);
}

} // namespace orime
