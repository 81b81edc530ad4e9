#include "app/player/storage/upgrade.h"

#include <map>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSettings>

#include "app/player/storage/loose_files.h"
#include "app/player/storage/schema.h"
#include "generator/formats/puzzle_file.h"

namespace orime {
namespace {

constexpr int kFirstVersionWithDevice = 2;
constexpr int kFirstVersionInOneFile = 4;

LooseFiles filesInTable(Database& database) {
    LooseFiles files;
    if (database.value("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'files'").isValid()) {
        database.forEach("SELECT name, content FROM files", {}, [&](const QSqlQuery& row) {
            files[row.value(0).toString()] = row.value(1).toByteArray();
        });
        database.run("PRAGMA secure_delete = ON"); // so that no key lingers in a free page
        database.run("DROP TABLE files");
    }
    return files;
}

/// Where each of the game's files lies, by its name in the profile.
std::map<QString, QString> pathsIn(const QDir& folder, Upgrade& upgrade) {
    static const std::map<QString, QStringList> patterns{{"puzzles", {"*.orime"}},
                                                         {"sync", {"membership.json"}},
                                                         {"sync/keys", {"*.json", "*.json.*"}},
                                                         {"sync/outbox", {"*.log-v1", "*.refused-v1"}}};
    std::map<QString, QString> paths;
    for (const auto& [inner, names] : patterns) {
        const QDir within(folder.filePath(inner));
        if (within.exists() && !within.isReadable()) {
            upgrade.unread << inner + ": " + Upgrade::tr("the folder cannot be read");
            upgrade.hasLostIdentity = upgrade.hasLostIdentity || inner.startsWith("sync");
        }
        for (const QString& name : within.entryList(names, QDir::Files)) {
            paths[inner + '/' + name] = within.filePath(name);
        }
    }
    return paths;
}

/// If version 3 was killed during a restore that had not happened yet, its journal tells which files to pass
/// over, and where the former ones wait.
void followJournal(std::map<QString, QString>& paths, const QDir& folder, Database& database) {
    QFile file(folder.filePath("restore.journal"));
    if (!file.open(QIODevice::ReadOnly)) {
        return;
    }
    const QJsonDocument journal = QJsonDocument::fromJson(file.readAll());
    if (database.value("SELECT 1 FROM last_restore WHERE id = ?", {journal["id"].toString()}).isValid()) {
        return;
    }
    const QJsonArray changes = journal["files"].toArray();
    for (const QJsonValue change : changes) {
        const QString name = change["name"].toString();
        const QString former = change["old"].toString();
        if (former.isEmpty()) {
            paths.erase(name);
        } else if (folder.exists(former)) {
            paths[name] = folder.filePath(former);
        }
    }
}

LooseFiles filesAt(const std::map<QString, QString>& paths, Upgrade& upgrade) {
    LooseFiles files;
    for (const auto& [name, path] : paths) {
        if (QFile file(path); file.open(QIODevice::ReadOnly)) {
            files[name] = file.read(kMaxPuzzleFileBytes + 1); // enough to be refused as too large
        } else {
            upgrade.unread << name + ": " + file.errorString();
            upgrade.hasLostIdentity = upgrade.hasLostIdentity || holdsIdentity(name);
        }
    }
    return files;
}

/// Version 1 kept these with the one player that it had. Writing them twice does no harm.
void copyDeviceSettings(Database& database, const QDir& folder) {
    QSettings device(folder.filePath("device.ini"), QSettings::IniFormat);
    database.forEach("SELECT name, value FROM settings WHERE name IN ('window', 'sound', 'volume')", {},
                     [&](const QSqlQuery& row) {
                         if (const QString name = row.value(0).toString(); !device.contains(name)) {
                             device.setValue(name, row.value(1));
                         }
                     });
}

void deleteOwnFiles(const QDir& folder, const QStringList& names) {
    static const QRegularExpression made(QRegularExpression::anchoredPattern(
        R"(sync/.*|puzzles/(mine|imported-opened|(pack|imported)-[0-9a-f]{32})\.orime)"));
    const auto isUnlinked = [root = folder.canonicalPath(), &folder](const QString& name) {
        return QFileInfo(folder, name).canonicalFilePath() == root + '/' + name;
    };
    for (const QString& name : names) {
        if (made.match(name).hasMatch() && isUnlinked(name)) {
            QFile::remove(folder.filePath(name));
        }
    }
    for (const char* inner : {"puzzles", "sync/keys", "sync/outbox", "sync"}) {
        if (isUnlinked(inner)) {
            folder.rmdir(inner); // only if it is empty
        }
    }
}

} // namespace

QString Upgrade::notice() const {
    constexpr int kFilesNamed = 5;
    return tr("%n file(s) from an earlier version of Orime could not be read, and were left where they are. "
              "%1",
              nullptr, static_cast<int>(unread.size()))
        .arg(unread.mid(0, kFilesNamed).join("; "));
}

Upgrade upgradeProfile(Database& database, const QDir& folder) {
    Upgrade upgrade;
    if (checkedVersion(database) >= kFirstVersionInOneFile) {
        migrate(database);
        return upgrade;
    }
    QStringList taken;
    database.transact([&] {
        const int version = checkedVersion(database);
        std::map<QString, QString> paths = pathsIn(folder, upgrade);
        if (version >= kFirstVersionWithDevice) {
            followJournal(paths, folder, database);
        } else if (version > 0) {
            copyDeviceSettings(database, folder);
        }
        // The table is there if an old backup has just replaced a damaged database. The folder is newer.
        LooseFiles files = filesAt(paths, upgrade);
        files.merge(filesInTable(database));
        migrate(database);
        taken = takeInLooseFiles(database, files, upgrade);
    });
    deleteOwnFiles(folder, taken);
    return upgrade;
}

Upgrade upgradeBackup(Database& database) {
    Upgrade upgrade;
    const LooseFiles files = filesInTable(database);
    migrate(database);
    if (!files.empty()) {
        database.transact([&] { takeInLooseFiles(database, files, upgrade); });
    }
    return upgrade;
}

} // namespace orime
