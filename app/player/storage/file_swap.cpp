#include "app/player/storage/file_swap.h"

#include <filesystem>
#include <functional>
#include <set>
#include <vector>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/player/storage/database.h"

namespace orime {
namespace {

[[noreturn]] void refuseAt(const QString& path, const QString& cause) {
    throw StorageError(StorageError::Kind::Unavailable,
                       QString("%1: %2").arg(QDir::toNativeSeparators(path), cause));
}

/// Not QFile::rename(), which falls back on a copy that a kill could cut short.
void moveFile(const QString& from, const QString& to) {
    std::error_code failure;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), failure);
    if (failure) {
        refuseAt(from, QString::fromLocal8Bit(failure.message().c_str()));
    }
}

void removeIfThere(const QString& path) {
    if (QFile file(path); isTaken(path) && !file.remove()) {
        refuseAt(path, file.errorString());
    }
}

} // namespace

struct FileChange {
    QString name;
    QString oldName;   ///< where the old file waits; empty if there was none
    QString newDigest; ///< empty if the file only goes
};

struct FileSwap::Journal {
    QString id;
    std::vector<FileChange> changes;
    std::set<QString, std::greater<>> newFolders; ///< each before the one that holds it

    QByteArray encode() const {
        QJsonArray files;
        for (const FileChange& change : changes) {
            files.append(
                QJsonObject{{"name", change.name}, {"old", change.oldName}, {"new", change.newDigest}});
        }
        const auto folders = QJsonArray::fromStringList({newFolders.begin(), newFolders.end()});
        return QJsonDocument(QJsonObject{{"id", id}, {"files", files}, {"folders", folders}}).toJson();
    }

    static Journal parse(const QByteArray& bytes) {
        const QJsonObject saved = QJsonDocument::fromJson(bytes).object();
        const QStringList folders = saved["folders"].toVariant().toStringList();
        Journal journal{.id = saved["id"].toString(), .newFolders = {folders.begin(), folders.end()}};
        const QJsonArray files = saved["files"].toArray();
        for (const QJsonValue file : files) {
            journal.changes.push_back(
                {file["name"].toString(), file["old"].toString(), file["new"].toString()});
        }
        return journal;
    }
};

void FileSwap::begin(const QString& id, const Files& before, const Files& after) const {
    const Journal journal = plan(id, before, after);
    writePrivateFile(journalFile(), journal.encode());
    for (const FileChange& change : journal.changes) {
        const QString path = profile_.filePath(change.name);
        if (!change.oldName.isEmpty()) {
            moveFile(path, profile_.filePath(change.oldName));
            if (readFile(profile_.filePath(change.oldName)) != before.at(change.name)) {
                refuseAt(path, tr("it was changed during the restore"));
            }
        }
        if (!change.newDigest.isEmpty()) {
            QDir().mkpath(QFileInfo(path).path()); // if this fails, so does the write, and it says why
            try {
                writePrivateFile(path, after.at(change.name));
            } catch (const StorageError& error) {
                refuseAt(path, error.cause());
            }
        }
    }
}

bool FileSwap::isUnsettled() const {
    return QFile::exists(journalFile());
}

void FileSwap::settle(const QString& committedId) const {
    if (!isUnsettled()) {
        return;
    }
    const Journal journal = Journal::parse(readFile(journalFile()));
    if (journal.id != committedId) {
        takeBack(journal);
    } else {
        for (const FileChange& change : journal.changes) {
            if (!change.oldName.isEmpty()) {
                removeIfThere(profile_.filePath(change.oldName));
            }
        }
    }
    removeIfThere(journalFile());
}

FileSwap::Journal FileSwap::plan(const QString& id, const Files& before, const Files& after) const {
    Journal journal{.id = id};
    std::map<QString, FileChange> changes;
    for (const auto& [name, content] : before) {
        if (!after.contains(name) || after.at(name) != content) {
            changes[name] = {
                .name = name,
                .oldName = QString("%1/.old-%2-%3").arg(name.section('/', 0, -2), id).arg(changes.size())};
        }
    }
    for (const auto& [name, content] : after) {
        if (before.contains(name) && !changes.contains(name)) {
            continue;
        }
        if (!before.contains(name) && isTaken(profile_.filePath(name))) {
            refuseAt(profile_.filePath(name), tr("it is in the way, and cannot be read"));
        }
        changes[name].name = name;
        changes[name].newDigest = digestOf(content);
        for (QString folder = name.section('/', 0, -2);
             !folder.isEmpty() && !QFileInfo(profile_, folder).isDir(); folder = folder.section('/', 0, -2)) {
            journal.newFolders.insert(folder);
        }
    }
    for (const auto& [name, change] : changes) {
        journal.changes.push_back(change);
    }
    return journal;
}

void FileSwap::takeBack(const Journal& journal) const {
    const auto oldFileWaits = [this](const FileChange& change) {
        return !change.oldName.isEmpty() && isTaken(profile_.filePath(change.oldName));
    };
    // A file is removed only if it is still exactly what the swap wrote.
    for (const FileChange& change : journal.changes) {
        const QString path = profile_.filePath(change.name);
        if ((change.oldName.isEmpty() || oldFileWaits(change)) && QFileInfo(path).isFile() &&
            digestOf(readFile(path)) == change.newDigest) {
            removeIfThere(path);
        }
    }
    for (const QString& folder : journal.newFolders) {
        profile_.rmdir(folder);
    }
    for (const FileChange& change : journal.changes) {
        if (oldFileWaits(change) && !isTaken(profile_.filePath(change.name))) {
            moveFile(profile_.filePath(change.oldName), profile_.filePath(change.name));
        }
    }
}

} // namespace orime
