#include "app/ui/screens/online/join_dialog.h"

namespace orime {

JoinDialog::JoinDialog(client::Client& client, const QString& address, QWidget* over)
    : Dialog(tr("Join a rankings server"), over),
      client_(client),
      address_(new TextField(tr("Server address"))),
      offer_(Label::paragraph({}, TextStyle::Strong)),
      note_(Label::paragraph({}, TextStyle::Small)) {
    setCardWidth(600);
    address_->setPlaceholderText(tr("Paste the server’s address"));
    address_->setText(address);
    address_->setCursorPosition(0);

    const QStringList promises{
        tr("The game sends a key made for this server alone, your moves in the dailies that count, "
           "from the last 30 days on, and your moves in ranked play."),
        tr("It sends no name, and nothing of your levels, practice or packs. The server sees your network "
           "address, and shows your results to everyone under an alias that it makes up."),
        tr("You can leave and erase your results at any time.")};
    for (const QString& promise : promises) {
        content()->addWidget(Label::paragraph(promise));
    }
    content()->addWidget(address_);
    content()->addWidget(offer_);
    content()->addWidget(note_);
    address_->setAccessibleDescription(promises.join(u' '));

    addButton(tr("Not now"));
    joinAnew_ = addButton(tr("Join as a new player"), Button::Kind::Plain,
                          [this] { join(client::JoinAs::NewPlayer); });
    join_ = addButton({}, Button::Kind::Primary, [this] { join(client::JoinAs::SamePlayer); });
    connect(address_, &QLineEdit::returnPressed, join_, &Button::click);
    connect(address_, &QLineEdit::textChanged, this, &JoinDialog::showChoices);
    showChoices();
}

void JoinDialog::showChoices() {
    const QString former = client_.formerOrigin(address_->text());
    joinAnew_->setVisible(!former.isEmpty());
    join_->setText(former.isEmpty() ? tr("Join") : tr("Carry on"));
    offer_->setVisible(!former.isEmpty());
    if (!former.isEmpty()) {
        offer_->setText(
            tr("This is the server that you know as %1. You can carry on as the same player.").arg(former));
        announce(this, offer_->text());
    }
}

void JoinDialog::showTrouble(const QString& trouble) {
    note_->setTone(Tone::Warning);
    note_->setText(trouble);
    if (!trouble.isEmpty()) {
        announce(this, trouble);
    }
}

void JoinDialog::join(client::JoinAs as) {
    if (std::exchange(isJoining_, true)) {
        return;
    }
    note_->setTone(Tone::Muted);
    note_->setText(tr("Joining…"));
    client_.join(
        address_->text(), this,
        [this](const QString& trouble) {
            isJoining_ = false;
            if (trouble.isEmpty()) {
                close();
                emit joined();
            } else {
                showTrouble(trouble);
            }
        },
        as);
}

} // namespace orime
