#pragma once

#include <string>
#include <vector>

#include "sync/client/group_copies.h"
#include "sync/client/invitation.h"
#include "sync/client/link.h"
#include "sync/protocol/group_requests.h"

namespace orime::client {

/// The player's groups on the joined server: the list, the changes to it, and their tables. Each `done` is
/// called once, unless its context is gone by then. Every change is safe to try again.
class Groups : public QObject {
    Q_OBJECT

public:
    Groups(const QString& folder, Link& link);

    /// A name or nickname as the server will keep it. Throws InputError, translated.
    static std::string plain(const QString& typed);

    /// By the server's last word, which may be from an earlier start.
    const std::vector<protocol::Group>& list() const { return list_.groups; }

    /// Null unless the player is in it, and good until changed().
    const protocol::Group* find(const std::string& group) const;

    /// The one last made, joined or chosen, or else the first. Null if there is none, and good until
    /// changed().
    const protocol::Group* chosen() const;
    void choose(const std::string& group);

    /// It names the group if the player is in it.
    Invitation invitationTo(const protocol::GroupCode& code) const;

    void refresh(QObject* context, const Done& done);
    void make(const QString& name, const QString& nickname, QObject* context, const Done& done);
    /// For a member, it changes the nickname.
    void join(const protocol::GroupCode& code, const QString& nickname, QObject* context, const Done& done);
    void leave(const std::string& group, QObject* context, const Done& done);

    // The owner's tools.

    void remove(const std::string& group, const std::string& nickname, QObject* context, const Done& done);
    void rename(const std::string& group, const QString& name, QObject* context, const Done& done);
    void renameMember(const std::string& group, const std::string& nickname, const QString& to,
                      QObject* context, const Done& done);
    void handOver(const std::string& group, const std::string& nickname, QObject* context, const Done& done);
    void setOpen(const std::string& group, bool isOpen, QObject* context, const Done& done);

    // A table is a GroupDay, a GroupWeek or a SetTable, and its path one that sync/protocol/ makes.

    template <typename Table>
    std::optional<Copy<Table>> lastCopy(const std::string& group, const std::string& path) const {
        return copies_.tablesOf(group).last<Table>(path);
    }

    template <typename Table>
    void fetch(const std::string& group, const std::string& path, QObject* context,
               const OnCopy<Table>& done);

    const GroupCopies& copies() const { return copies_; }

signals:
    /// The list, or the chosen group, is another.
    void changed();

    /// The owner of the group with that name has removed the player.
    void removed(const QString& name);

private:
    const std::string& player() const { return link_.membership().session.player; }
    template <typename Entered>
    void enter(std::string_view path, const std::string& body, QObject* context, const Done& done);
    /// Sends what only an owner may.
    template <typename Confirmation = protocol::GroupJoined, typename Request>
    void manage(std::string_view path, const Request& request, QObject* context, const Done& done);
    void adopt(protocol::GroupList list);
    void drop(const std::string& group);

    Link& link_;
    GroupCopies copies_;
    protocol::GroupList list_;
    std::string chosen_;
    int listsAsked_ = 0;
    int listShown_ = 0; ///< answers may overtake each other, and an earlier one must not undo a later
};

} // namespace orime::client
