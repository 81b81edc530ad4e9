#include "sync/files/whole_file.h"

#include <QSaveFile>

#include "sync/files/privacy.h"

namespace orime {

std::optional<QString> writeWholeFile(const QString& path, const QByteArray& bytes, Readers readers) {
    // Unbuffered, since Qt 6.4's commit() does not notice a full disk when it flushes.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return file.errorString();
    }
    if (readers == Readers::OwnerOnly) {
        makePrivate(file);
    }
    // A disk that fills up takes a part without complaint. Only the next write gives the cause.
    for (qint64 written = 0; written < bytes.size();) {
        const qint64 taken = file.write(bytes.constData() + written, bytes.size() - written);
        if (taken <= 0) {
            return file.errorString();
        }
        written += taken;
    }
    return file.commit() ? std::nullopt : std::optional(file.errorString());
}

} // namespace orime
