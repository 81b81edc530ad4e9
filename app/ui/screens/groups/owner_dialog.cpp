#include "app/ui/screens/groups/owner_dialog.h"

#include <algorithm>

#include <QCollator>

#include "app/ui/online/name_list.h"

namespace orime {

OwnerDialog::OwnerDialog(client::Groups& groups, const protocol::Group& group, QStringList others,
                         QWidget* owner)
    : RequestDialog(tr("Manage “%1”").arg(QString::fromStdString(group.name)), owner),
      groups_(groups),
      group_(group),
      others_(std::move(others)) {
    std::ranges::sort(others_, QCollator());
    offer(tr("Rename the group…"), &OwnerDialog::askName, true);
    offer(tr("Rename a member…"), &OwnerDialog::askToRenameMember, !others_.isEmpty());
    offer(tr("Remove a member…"), &OwnerDialog::askToRemove, !others_.isEmpty());
    offer(tr("Hand the group over…"), &OwnerDialog::askToHandOver, !others_.isEmpty());
    addText(group.isOpen ? tr("The group is open: anyone with its invitation can join.")
                         : tr("The group is closed: nobody can join, even with an invitation."),
            TextStyle::Small);
    addRequest(
        group.isOpen ? tr("Close it to new members") : tr("Open it to new members"), tr("Asking the server…"),
        [this](const client::Done& done) { groups_.setOpen(group_.id, !group_.isOpen, this, done); },
        Button::Kind::Plain);
    addButton(tr("Done"), Button::Kind::Primary);
}

void OwnerDialog::offer(const QString& text, void (OwnerDialog::*ask)() const, bool isPossible) {
    auto* button = new Button(text);
    button->setEnabled(isPossible);
    addRow(button);
    connect(button, &Button::clicked, this, [this, ask] {
        close();
        (this->*ask)();
    });
}

// Each of these dialogs outlasts this one, so its request copies what it needs.

void OwnerDialog::askName() const {
    auto* dialog = new RequestDialog(tr("Rename the group"), parentWidget());
    const TextField* name = dialog->addField(tr("The group’s name"), QString::fromStdString(group_.name));
    dialog->addButton(tr("Cancel"));
    dialog->addRequest(tr("Save"), tr("Asking the server…"),
                       [=, &groups = groups_, id = group_.id](const client::Done& done) {
                           groups.rename(id, name->text(), dialog, done);
                       });
    dialog->open();
}

void OwnerDialog::askToRenameMember() const {
    auto* dialog = new RequestDialog(tr("Rename a member"), parentWidget());
    const TextField* to = dialog->addField(tr("Their new nickname"));
    askForMember(
        *dialog, tr("Save"),
        [=, &groups = groups_, id = group_.id](const std::string& nickname, const client::Done& done) {
            groups.renameMember(id, nickname, to->text(), dialog, done);
        });
}

void OwnerDialog::askToRemove() const {
    auto* dialog = new RequestDialog(tr("Remove a member"), parentWidget());
    dialog->addText(
        tr("Their results in the group’s sets are erased, and they cannot join again. The group gets a new "
           "code, so every invitation sent so far stops working."));
    askForMember(
        *dialog, tr("Remove"),
        [=, &groups = groups_, id = group_.id](const std::string& nickname, const client::Done& done) {
            groups.remove(id, nickname, dialog, done);
        });
}

void OwnerDialog::askToHandOver() const {
    auto* dialog = new RequestDialog(tr("Hand the group over"), parentWidget());
    dialog->addText(
        tr("The member whom you pick becomes its owner. You stay in it, and only they can hand it back."));
    askForMember(
        *dialog, tr("Hand it over"),
        [=, &groups = groups_, id = group_.id](const std::string& nickname, const client::Done& done) {
            groups.handOver(id, nickname, dialog, done);
        });
}

void OwnerDialog::askForMember(RequestDialog& dialog, const QString& verb,
                               const MemberRequest& request) const {
    auto* members = new NameList(tr("Members"));
    members->setNames(others_, -1);
    members->fitHeight();
    dialog.addRow(members);
    dialog.addButton(tr("Cancel"));
    Button* go =
        dialog.addRequest(verb, tr("Asking the server…"), [=, others = others_](const client::Done& done) {
            request(others.at(members->current()).toStdString(), done);
        });
    go->setEnabled(false);
    connect(members, &NameList::picked, go, [go] { go->setEnabled(true); });
    dialog.open();
}

} // namespace orime
