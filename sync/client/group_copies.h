#pragma once

#include <set>
#include <string>

#include "sync/client/copies.h"
#include "sync/protocol/group_answers.h"
#include "sync/protocol/set_answers.h"

namespace orime::client {

/// What the server last told one player of their groups. It holds nicknames, so nothing stays of a group that
/// the player is out of, nor of a member who has gone.
class GroupCopies {
public:
    GroupCopies(QString folder, std::string player)
        : folder_(std::move(folder)), player_(std::move(player)) {}

    /// Removes the files, and nothing else that lies there.
    static void erase(const QString& folder);

    protocol::GroupList list() const;
    /// Erases the tables of every other group.
    void keepList(const protocol::GroupList& list) const;

    /// A group's id, or nothing.
    std::string chosen() const;
    void keepChosen(const std::string& group) const;

    Copies tablesOf(const std::string& group) const { return Copies(folderOf(group)); }
    /// Erases the group's tables, unless they were kept for these very members.
    void keepMembers(const std::string& group, const std::set<std::string>& nicknames) const;

    /// They do not name who gave them, who may leave the group.
    protocol::SetList setsOf(const std::string& group) const;
    void keepSets(const std::string& group, protocol::SetList list) const;

private:
    QString folderOf(const std::string& group) const;

    QString folder_;
    std::string player_;
};

} // namespace orime::client
