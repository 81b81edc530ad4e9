#pragma once

#include <functional>

#include "app/ui/screens/online/request_dialog.h"
#include "sync/client/groups.h"

namespace orime {

/// The questions that come before a change to a group. Each opens its dialog, whose owner must not outlast
/// the groups.
class GroupDialogs {
    Q_DECLARE_TR_FUNCTIONS(GroupDialogs)

public:
    static RequestDialog* make(client::Groups& groups, QWidget* owner);
    static void rename(client::Groups& groups, const protocol::Group& group, QWidget* owner);
    static void leave(client::Groups& groups, const protocol::Group& group, QWidget* owner);

    /// Takes an invitation, or the code of a group on this server.
    static void askForInvitation(const client::Groups& groups, QWidget* owner,
                                 const std::function<void(const client::Invitation&)>& take);

    /// Says who sees a nickname, and asks for one. It offers that of the group, which may be null.
    static TextField* addNickname(RequestDialog& dialog, const protocol::Group* like);

private:
    static client::Invitation invitationIn(const QString& text, const client::Groups& groups);
};

} // namespace orime
