#include "app/ui/screens/groups/group_dialogs.h"

#include <algorithm>

#include "app/ui/online/nickname_field.h"
#include "geometry/input_error.h"

namespace orime {

RequestDialog* GroupDialogs::make(client::Groups& groups, QWidget* owner) {
    auto* dialog = new RequestDialog(tr("Make a group"), owner);
    const TextField* name = dialog->addField(tr("The group’s name"));
    const TextField* nickname = addNickname(*dialog, groups.chosen());
    dialog->addButton(tr("Cancel"));
    dialog->addRequest(tr("Make it"), tr("Asking the server…"), [=, &groups](const client::Done& done) {
        groups.make(name->text(), nickname->text(), dialog, done);
    });
    dialog->open();
    return dialog;
}

void GroupDialogs::rename(client::Groups& groups, const protocol::Group& group, QWidget* owner) {
    auto* dialog = new RequestDialog(tr("Change your nickname"), owner);
    const TextField* nickname = addNickname(*dialog, &group);
    dialog->addButton(tr("Cancel"));
    dialog->addRequest(tr("Save"), tr("Asking the server…"), [=, &groups](const client::Done& done) {
        // The code is replaced whenever a member is removed.
        const protocol::Group* latest = groups.find(group.id);
        groups.join(latest == nullptr ? group.code : latest->code, nickname->text(), dialog, done);
    });
    dialog->open();
}

void GroupDialogs::leave(client::Groups& groups, const protocol::Group& group, QWidget* owner) {
    auto* dialog = new RequestDialog(tr("Leave “%1”?").arg(QString::fromStdString(group.name)), owner);
    if (group.members == 1) {
        dialog->addText(tr("You are its last member, so the group is erased."));
    } else {
        dialog->addText(
            tr("Your nickname goes from its tables, and your results from its sets. To come back, you need "
               "an invitation."));
        if (group.isOwner) {
            dialog->addText(tr("The member who has been in it longest becomes its owner."));
        }
    }
    dialog->addButton(tr("Cancel"));
    dialog->addRequest(tr("Leave the group"), tr("Asking the server…"),
                       [=, &groups](const client::Done& done) { groups.leave(group.id, dialog, done); });
    dialog->open();
}

void GroupDialogs::askForInvitation(const client::Groups& groups, QWidget* owner,
                                    const std::function<void(const client::Invitation&)>& take) {
    auto* dialog = new RequestDialog(tr("Join a group"), owner);
    dialog->addText(tr("Paste the invitation that a member sent you, or type the group’s code."));
    const TextField* field = dialog->addField(tr("Invitation or code"));
    dialog->addButton(tr("Cancel"));
    dialog->addRequest(tr("Continue"), {}, [=, &groups](const client::Done& done) {
        try {
            const client::Invitation invitation = invitationIn(field->text(), groups);
            done({});
            take(invitation);
        } catch (const InputError& error) {
            done(QString::fromUtf8(error.what()));
        }
    });
    dialog->open();
}

client::Invitation GroupDialogs::invitationIn(const QString& text, const client::Groups& groups) {
    if (const std::optional<client::Invitation> invitation = client::Invitation::find(text)) {
        return *invitation;
    }
    try {
        return groups.invitationTo(
            protocol::GroupCode::parse(text.normalized(QString::NormalizationForm_KC).toStdString()));
    } catch (const InputError&) {
        throw InputError(
            tr("That is neither an invitation nor a code. A code has ten letters and digits.").toStdString());
    }
}

} // namespace orime
