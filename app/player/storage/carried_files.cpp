#include "app/player/storage/carried_files.h"

#include <algorithm>

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>

#include "app/player/storage/database.h"
#include "sync/files/whole_file.h"

namespace orime {

namespace {

/// It holds nicknames, and a backup would keep them after their players are erased.
constexpr auto kGroupCopiesFolder = "sync/groups/";

} // namespace

FoundFiles findCarriedFiles(const QDir& profile) {
    FoundFiles found;
    const auto leaveOut = [&](const QString& path, const QString& cause) {
        found.unreadable << QString("%1: %2").arg(QDir::toNativeSeparators(path), cause);
    };
    const auto checkFolder = [&](const QFileInfo& folder) {
        if (isTaken(folder.filePath()) && !(folder.isDir() && folder.isReadable())) {
            leaveOut(folder.filePath(), QCoreApplication::translate("Backup", "the folder cannot be read"));
        }
    };
    for (const char* folder : kCarriedFolders) {
        checkFolder(QFileInfo(profile, folder));
        QDirIterator files(profile.filePath(folder),
                           QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            const QString name = profile.relativeFilePath(path);
            if (name.startsWith(kGroupCopiesFolder)) {
                continue;
            }
            if (files.fileInfo().isDir()) {
                checkFolder(files.fileInfo());
                continue;
            }
            if (!files.fileInfo().isFile() || !liesInACarriedFolder(name)) {
                leaveOut(path, QCoreApplication::translate("Backup", "it is not an ordinary file"));
                continue;
            }
            try {
                found.files.emplace(name, readFile(path));
            } catch (const StorageError& error) {
                leaveOut(path, error.cause());
            }
        }
    }
    found.unreadable.sort();
    return found;
}

bool liesInACarriedFolder(const QString& name) {
    const QStringList parts = name.split('/');
    return parts.size() > 1 && std::ranges::count(kCarriedFolders, parts.front()) == 1 &&
           !name.contains('\\') && !name.contains(QChar(0)) && !parts.contains("") && !parts.contains(".") &&
           !parts.contains("..");
}

bool isKeyFile(const QString& name) {
    return name.startsWith("sync/keys/");
}

bool isWhole(const QString& name, const QByteArray& content) {
    return (!isKeyFile(name) && name != kMembershipFile) || QJsonDocument::fromJson(content).isObject();
}

QByteArray secretOf(const QByteArray& keyFile) {
    const QString seed = QJsonDocument::fromJson(keyFile)["seed"].toString();
    return seed.isEmpty() ? keyFile : seed.toUtf8();
}

QString digestOf(const QByteArray& content) {
    constexpr int kBytes = 16;
    return QString::fromLatin1(
        QCryptographicHash::hash(content, QCryptographicHash::Sha256).first(kBytes).toHex());
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        QByteArray content = file.readAll();
        if (file.error() == QFile::NoError) {
            return content;
        }
    }
    throw StorageError(StorageError::Kind::Unavailable, file.errorString());
}

void writePrivateFile(const QString& path, const QByteArray& content) {
    if (const auto fault = writeWholeFile(path, content, Readers::OwnerOnly)) {
        throw StorageError(StorageError::Kind::Unavailable, *fault);
    }
}

bool isTaken(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

} // namespace orime
