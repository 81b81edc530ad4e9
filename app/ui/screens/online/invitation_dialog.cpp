#include "app/ui/screens/online/invitation_dialog.h"

#include "app/ui/online/nickname_field.h"
#include "app/ui/screens/online/join_dialog.h"

namespace orime {

InvitationDialog::InvitationDialog(client::Client& client, const client::Invitation& invitation,
                                   QWidget* over)
    : RequestDialog(invitation.groupName.empty()
                        ? tr("Join a group")
                        : tr("Join “%1”?").arg(QString::fromStdString(invitation.groupName)),
                    over) {
    const bool isOn = client.isOn(invitation.address);
    addText(tr("You are invited to a group on %1.")
                .arg(isOn ? client.joined()->link.serverName() : invitation.address.origin()),
            TextStyle::Strong);
    if (!isOn) {
        introduceServer(client, invitation.address);
    }
    const TextField* nickname = addNickname(*this, isOn ? client.joined()->groups.chosen() : nullptr);
    TextField* joinCode = addField(JoinDialog::tr("The server’s join code"));
    joinCode->hide();
    connect(this, &RequestDialog::failed, joinCode, [&client, invitation, joinCode] {
        if (!client.isOn(invitation.address) && client.needsJoinCode(invitation.address.toString()) &&
            joinCode->isHidden()) {
            joinCode->show();
            joinCode->setFocus();
        }
    });

    addButton(tr("Not now"));
    addRequest(tr("Join"), tr("Joining…"),
               [this, &client, invitation, nickname, joinCode](const client::Done& done) {
                   client::Invitation completed = invitation;
                   if (!joinCode->isHidden()) {
                       completed.joinCode = joinCode->text().trimmed().toStdString();
                   }
                   client.accept(completed, nickname->text(), this, done);
               });
}

void InvitationDialog::introduceServer(const client::Client& client, const client::Address& address) {
    setCardWidth(720);
    addText(JoinDialog::promises().join(u' '));
    if (const client::Joined* joined = client.joined(); joined != nullptr && !joined->isForgotten) {
        addText(
            tr("That takes you off %1, which is another server. Your key for it is kept, so you can go back.")
                .arg(joined->link.serverName()),
            TextStyle::Strong);
    } else if (const QString former = client.formerOrigin(address.toString()); !former.isEmpty()) {
        addText(tr("You know this server as %1, and carry on as the same player.").arg(former),
                TextStyle::Strong);
    }
}

} // namespace orime
