#include "app/ui/screens/online/group_dialogs.h"

#include <algorithm>

#include "app/ui/screens/online/name_list.h"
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
        const auto latest = std::ranges::find(groups.list(), group.id, &protocol::Group::id);
        groups.join(latest == groups.list().end() ? group.code : latest->code, nickname->text(), dialog,
                    done);
    });
    dialog->open();
}

void GroupDialogs::leave(client::Groups& groups, const protocol::Group& group, QWidget* owner) {
    auto* dialog = new RequestDialog(tr("Leave “%1”?").arg(QString::fromStdString(group.name)), owner);
    if (group.members == 1) {
        dialog->addText(tr("You are its last member, so the group is erased."));
    } else {
        dialog->addText(tr("Your nickname goes from its tables. To come back, you need an invitation."));
        if (group.isOwner) {
            dialog->addText(tr("The member who has been in it longest becomes its owner."));
        }
    }
    dialog->addButton(tr("Cancel"));
    dialog->addRequest(tr("Leave the group"), tr("Asking the server…"),
                       [=, &groups](const client::Done& done) { groups.leave(group.id, dialog, done); });
    dialog->open();
}

void GroupDialogs::remove(client::Groups& groups, const protocol::Group& group, const QStringList& others,
                          QWidget* owner) {
    constexpr int kListHeight = 220;
    auto* dialog = new RequestDialog(tr("Remove a member"), owner);
    dialog->addText(tr(
        "The group gets a new code, so every invitation sent so far stops working. The other members stay."));
    auto* members = new NameList(tr("Members"));
    members->setNames(others, -1);
    members->setFixedHeight(std::min(kListHeight, members->heightForWidth(members->width())));
    dialog->addRow(members);
    dialog->addButton(tr("Cancel"));
    Button* go =
        dialog->addRequest(tr("Remove"), tr("Asking the server…"), [=, &groups](const client::Done& done) {
            groups.remove(group.id, others.at(members->current()).toStdString(), dialog, done);
        });
    go->setEnabled(false);
    QObject::connect(members, &NameList::picked, go, [go] { go->setEnabled(true); });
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

TextField* GroupDialogs::addNickname(RequestDialog& dialog, const protocol::Group* like) {
    dialog.addText(
        tr("The server keeps your nickname, and shows it only to the group’s members, with your stars, "
           "folds, hints and tries in the dailies."));
    return dialog.addField(tr("Your nickname"),
                           like != nullptr ? QString::fromStdString(like->nickname) : QString());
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
