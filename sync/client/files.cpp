#include "sync/client/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

namespace orime::client {
namespace {

constexpr qint64 kMaxFileBytes = qint64{2} << 20;
constexpr int kNameBytes = 12;

} // namespace

bool savePrivately(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    return QFileInfo(path).dir().mkpath(".") && file.open(QIODevice::WriteOnly) &&
           file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner) &&
           file.write(bytes) == bytes.size() &&
           file.flush() && // Qt 6.4's commit() does not notice a full disk
           file.commit();
}

std::optional<QByteArray> load(const QString& path) {
    QFile file(path);
    if (file.size() > kMaxFileBytes || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return file.readAll();
}

QString nameFor(const QByteArray& bytes) {
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(kNameBytes).toHex());
}

} // namespace orime::client
