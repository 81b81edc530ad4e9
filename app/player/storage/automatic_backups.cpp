#include "app/player/storage/automatic_backups.h"

#include <set>

#include "app/player/clock.h"
#include "app/player/storage/carried_files.h"
#include "app/player/storage/database.h"

namespace orime {
namespace {

constexpr int kBackupsKept = 7;

QStringList highestFirst(const QString& folder, const QString& pattern) {
    return QDir(folder).entryList({"??????_" + pattern}, QDir::Files, QDir::Name | QDir::Reversed);
}

/// The whole ones. A damaged backup gives those that can still be read.
Files syncFilesIn(const QString& backup) {
    Files files;
    try {
        Database(backup).forEach(
            "SELECT name, content FROM files WHERE name GLOB 'sync/*'", {},
            [&](const QSqlQuery& row) { files[row.value(0).toString()] = row.value(1).toByteArray(); });
    } catch (const StorageError& error) {
        qWarning("profile: %s: %s", qUtf8Printable(backup), error.what());
    }
    std::erase_if(files, [](const auto& file) { return !isWhole(file.first, file.second); });
    return files;
}

/// Keys are told apart by their secrets, since a new key takes the name of a lost one.
std::set<QByteArray> identitiesIn(const QString& backup) {
    std::set<QByteArray> identities;
    for (const auto& [name, content] : syncFilesIn(backup)) {
        if (isKeyFile(name)) {
            identities.insert(secretOf(content));
        } else if (name == kMembershipFile) {
            identities.insert(kMembershipFile);
        }
    }
    return identities;
}

} // namespace

QString nextNumberedFile(const QString& folder, const QString& name) {
    QDir().mkpath(folder);
    const int last = highestFirst(folder, "*").value(0).section('_', 0, 0).toInt();
    return QDir(folder).filePath(QString("%1_%2").arg(last + 1, 6, 10, QChar('0')).arg(name));
}

QStringList AutomaticBackups::newestFirst() const {
    QStringList paths;
    for (const QString& name : highestFirst(folder_, "*.orime-backup")) {
        paths << QDir(folder_).filePath(name);
    }
    return paths;
}

QDate AutomaticBackups::dayOf(const QString& path) {
    return QDate::fromString(QFileInfo(path).baseName().section('_', 1), Qt::ISODate);
}

void AutomaticBackups::add(Date day, const std::function<void(const QString& path)>& write) const {
    const QStringList older = newestFirst();
    const QString added = nextNumberedFile(folder_, toQDate(day).toString(Qt::ISODate) + ".orime-backup");
    write(added);

    std::set<QByteArray> held = identitiesIn(added);
    std::set<QDate> days{toQDate(day)};
    for (const QString& backup : older) {
        const bool isDue = days.size() < kBackupsKept && days.insert(dayOf(backup)).second;
        const std::size_t heldBefore = held.size();
        held.merge(identitiesIn(backup));
        if (isDue || held.size() > heldBefore) {
            continue;
        }
        // The day's backup keeps its number.
        if (QFile::remove(backup) && backup == older.front()) {
            QFile::rename(added, backup);
        }
    }
}

std::optional<QByteArray> AutomaticBackups::find(const QString& name) const {
    for (const QString& backup : newestFirst()) {
        if (const Files files = syncFilesIn(backup); files.contains(name)) {
            return files.at(name);
        }
    }
    return std::nullopt;
}

} // namespace orime
