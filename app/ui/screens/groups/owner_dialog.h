#pragma once

#include <functional>

#include "app/ui/online/request_dialog.h"
#include "sync/client/groups.h"

namespace orime {

/// All that only a group's owner can do. Each choice but opening and closing asks its own question.
class OwnerDialog : public RequestDialog {
    Q_OBJECT

public:
    /// `others` are the other members' nicknames. Its owner must not outlast the groups.
    OwnerDialog(client::Groups& groups, const protocol::Group& group, QStringList others, QWidget* owner);

private:
    using MemberRequest = std::function<void(const std::string& nickname, const client::Done&)>;

    void offer(const QString& text, void (OwnerDialog::*ask)() const, bool isPossible);
    void askName() const;
    void askToRenameMember() const;
    void askToRemove() const;
    void askToHandOver() const;
    /// Adds the members to pick from. The request's button waits for a pick.
    void askForMember(RequestDialog& dialog, const QString& verb, const MemberRequest& request) const;

    client::Groups& groups_;
    protocol::Group group_;
    QStringList others_;
};

} // namespace orime
