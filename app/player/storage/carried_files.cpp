#include "app/player/storage/carried_files.h"

#include <algorithm>

#include <QCryptographicHash>
#include <QJsonDocument>

#include "app/player/storage/database.h"
#include "sync/files/whole_file.h"

namespace orime {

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
