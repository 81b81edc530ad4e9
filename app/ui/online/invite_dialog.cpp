#include "app/ui/online/invite_dialog.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

#include "app/ui/common/questions.h"
#include "app/ui/common/speech.h"
#include "sync/files/whole_file.h"
#include "sync/protocol/constants.h"

namespace orime {

InviteDialog::InviteDialog(const client::Joined& joined, const protocol::Group& group, QWidget* owner)
    : Dialog(tr("Invite to “%1”").arg(QString::fromStdString(group.name)), owner),
      invitation_(joined.groups.invitationTo(group.code)),
      link_(new TextField(tr("Invitation"))),
      note_(Label::paragraph({}, TextStyle::Small)) {
    setCardWidth(640);
    content()->addWidget(
        explanation(tr("Anyone who opens this invitation, or pastes it into Orime, can join the "
                       "group and see its table. Players on this server can also type its code, %1.")
                        .arg(QString::fromStdString(group.code.spelt()))));
    link_->setReadOnly(true);
    link_->setText(invitation_.link());
    link_->setCursorPosition(0);
    content()->addWidget(link_);
    if (joined.link.membership().server.needsJoinCode) {
        askForJoinCode();
    }
    content()->addWidget(note_);
    if (!group.isOpen) {
        note_->setEmphasis(Emphasis::Warning);
        note_->setText(tr("The group is closed, so this works only once its owner opens it again."));
    } else if (invitation_.address.isLoopback()) {
        note_->setText(
            tr("This works only on this computer. To invite others, join the server by the name that they "
               "reach it by."));
    }

    addButton(tr("Save as a file…"), Button::Kind::Plain, [this] {
        Questions::chooseFileToSave(this, tr("Invitation"),
                                    QDir::home().filePath(tr("Invitation") + ".orime"),
                                    [this](const QString& path) { save(path); });
    });
    addButton(tr("Close"));
    addButton(tr("Copy the invitation"), Button::Kind::Primary, [this] { copy(); })->setFocus();
}

/// The host may have set the code, or changed it, since this player joined.
void InviteDialog::askForJoinCode() {
    auto* field = new TextField(tr("The server’s join code"));
    field->setPlaceholderText(field->accessibleName());
    field->setMaxLength(protocol::kMaxNameLength);
    field->setText(QString::fromStdString(invitation_.joinCode));
    content()->addWidget(Label::paragraph(
        tr("New players need the server’s join code too. The invitation carries what you enter here:")));
    content()->addWidget(field);
    connect(field, &QLineEdit::textChanged, this, [this](const QString& text) {
        invitation_.joinCode = text.simplified().toStdString();
        link_->setText(invitation_.link());
        link_->setCursorPosition(0);
    });
}

void InviteDialog::copy() {
    QGuiApplication::clipboard()->setText(invitation_.link());
    showNote(tr("Copied. Send it to those whom you want in the group."), Emphasis::Muted);
}

void InviteDialog::save(const QString& path) {
    const QString shown = QDir::toNativeSeparators(path);
    if (const std::optional<QString> fault = writeWholeFile(path, invitation_.file(), Readers::Anyone)) {
        showNote(tr("%1 cannot be saved: %2").arg(shown, *fault), Emphasis::Warning);
    } else {
        showNote(tr("Saved as %1.").arg(shown), Emphasis::Muted);
    }
}

void InviteDialog::showNote(const QString& text, Emphasis emphasis) {
    note_->setEmphasis(emphasis);
    note_->setText(text);
    announce(this, text);
}

} // namespace orime
