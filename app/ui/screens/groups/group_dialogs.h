#pragma once

#include <functional>

#include "app/ui/online/request_dialog.h"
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

private:
    static client::Invitation invitationIn(const QString& text, const client::Groups& groups);
};

} // namespace orime
