#include "sync/client/group_copies.h"

#include <algorithm>
#include <vector>

#include <QDir>

namespace orime::client {
namespace {

constexpr const char* kChosenName = "chosen";
constexpr const char* kMembersName = "members";
constexpr const char* kSetsName = "sets";

void eraseTablesExcept(const QString& folder, const std::vector<protocol::Group>& kept) {
    for (const QFileInfo& group :
         QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (std::ranges::count(kept, group.fileName().toStdString(), &protocol::Group::id) == 0) {
            removeFiles(group.filePath(), {"*.json", kMembersName, kSetsName});
        }
    }
}

} // namespace

void GroupCopies::erase(const QString& folder) {
    eraseTablesExcept(folder, {});
    removeFiles(folder, {"*.json", kChosenName});
}

// The list goes by the player's id, since a restore may put another player in this folder.
protocol::GroupList GroupCopies::list() const {
    const auto copy = Copies(folder_).last<protocol::GroupList>(player_);
    return copy ? copy->message : protocol::GroupList();
}

void GroupCopies::keepList(const protocol::GroupList& list) const {
    if (list.groups.empty()) {
        erase(folder_);
        return;
    }
    eraseTablesExcept(folder_, list.groups);
    Copies(folder_).keep(player_, list.encode());
}

std::string GroupCopies::chosen() const {
    return load(QDir(folder_).filePath(kChosenName)).value_or("").toStdString();
}

void GroupCopies::keepChosen(const std::string& group) const {
    savePrivately(QDir(folder_).filePath(kChosenName), QByteArray::fromStdString(group));
}

void GroupCopies::keepMembers(const std::string& group, const std::set<std::string>& nicknames) const {
    QByteArray lines;
    for (const std::string& nickname : nicknames) {
        lines += QByteArray::fromStdString(nickname) + '\n';
    }
    const QString path = QDir(folderOf(group)).filePath(kMembersName);
    if (load(path) != lines) {
        tablesOf(group).erase();
        savePrivately(path, lines);
    }
}

protocol::SetList GroupCopies::setsOf(const std::string& group) const {
    try {
        return protocol::SetList::parse(
            load(QDir(folderOf(group)).filePath(kSetsName)).value_or("").toStdString());
    } catch (const InputError&) {
        return {};
    }
}

void GroupCopies::keepSets(const std::string& group, protocol::SetList list) const {
    for (protocol::ListedSet& set : list.sets) {
        set.giver.reset();
    }
    savePrivately(QDir(folderOf(group)).filePath(kSetsName), QByteArray::fromStdString(list.encode()));
}

QString GroupCopies::folderOf(const std::string& group) const {
    return QDir(folder_).filePath(QString::fromStdString(group));
}

} // namespace orime::client
