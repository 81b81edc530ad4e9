#include "sync/client/copies.h"

#include <QDir>

namespace orime::client {
namespace {

constexpr int kCopiesKept = 24;

} // namespace

void Copies::keep(const std::string& path, const std::string& body) const {
    savePrivately(fileOf(path), QByteArray::fromStdString(body));
    for (const QFileInfo& old :
         QDir(folder_).entryInfoList({"*.json"}, QDir::Files, QDir::Time).mid(kCopiesKept)) {
        QFile::remove(old.filePath());
    }
}

void Copies::erase() const {
    removeFiles(folder_, {"*.json"});
}

QString Copies::fileOf(const std::string& path) const {
    return folder_ + '/' + nameFor(QByteArray::fromStdString(path)) + ".json";
}

} // namespace orime::client
