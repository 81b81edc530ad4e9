#include "sync/client/cache_files.h"

#include <QCryptographicHash>
#include <QDir>

#include "sync/files/whole_file.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

constexpr int kNameBytes = 12;

} // namespace

bool savePrivately(const QString& path, const QByteArray& bytes) {
    return QFileInfo(path).dir().mkpath(".") && !writeWholeFile(path, bytes, Readers::OwnerOnly);
}

std::optional<QByteArray> load(const QString& path) {
    QFile file(path);
    if (file.size() > protocol::kMaxAnswerBytes || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return file.readAll();
}

void removeFiles(const QString& folder, const QStringList& patterns) {
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files)) {
        QFile::remove(file.filePath());
    }
    QDir().rmdir(folder);
}

QString nameFor(const QByteArray& bytes) {
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(kNameBytes).toHex());
}

} // namespace orime::client
