#include "app/player/storage/automatic_backups.h"

#include <set>

#include "app/player/records/clock.h"

namespace orime {
namespace {

constexpr int kBackupsKept = 7;

QStringList highestFirst(const QString& folder, const QString& pattern) {
    return QDir(folder).entryList({"??????_" + pattern}, QDir::Files, QDir::Name | QDir::Reversed);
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

    std::set<QDate> days{toQDate(day)};
    for (const QString& backup : older) {
        if (days.size() < kBackupsKept && days.insert(dayOf(backup)).second) {
            continue;
        }
        // The day's backup keeps its number.
        if (QFile::remove(backup) && backup == older.front()) {
            QFile::rename(added, backup);
        }
    }
}

} // namespace orime
