#include "app/ui/screens/online/join_dialog.h"

#include <functional>

#include "app/ui/common/speech.h"
#include "geometry/input_error.h"

namespace orime {

JoinDialog::JoinDialog(client::Client& client, const QString& address, QWidget* over)
    : RequestDialog(tr("Join a rankings server"), over),
      client_(client),
      offer_(Label::paragraph({}, TextStyle::Strong)) {
    setCardWidth(680);
    for (const QString& promise : promises()) {
        addText(promise);
    }
    address_ = addField(tr("Server address"), address);
    address_->setPlaceholderText(tr("Paste the server’s address, or an invitation"));
    joinCode_ = addField(tr("The server’s join code"));
    addRow(offer_);

    addButton(tr("Not now"));
    joinAnew_ =
        addRequest(tr("Join as a new player"), tr("Joining…"),
                   std::bind_front(&JoinDialog::join, this, client::JoinAs::NewPlayer), Button::Kind::Plain);
    join_ =
        addRequest({}, tr("Joining…"), std::bind_front(&JoinDialog::join, this, client::JoinAs::SamePlayer));
    connect(address_, &QLineEdit::textChanged, this, &JoinDialog::showChoices);
    connect(this, &RequestDialog::failed, this, [this] {
        showChoices();
        (joinCode_->isHidden() ? address_ : joinCode_)->setFocus();
    });
    showChoices();
}

QStringList JoinDialog::promises() {
    return {
        tr("The game sends a key made for this server alone, your moves in the dailies that count, "
           "from the last 30 days on, and your moves in ranked play."),
        tr("It sends no name, and nothing of your levels, practice or packs. The server sees your network "
           "address, and shows your results to everyone under an alias that it makes up."),
        tr("You can leave and erase your results at any time.")};
}

void JoinDialog::showChoices() {
    const QString former = client_.formerOrigin(address_->text());
    joinCode_->setVisible(client_.needsJoinCode(address_->text()));
    joinAnew_->setVisible(!former.isEmpty());
    join_->setText(former.isEmpty() ? tr("Join") : tr("Carry on"));
    offer_->setVisible(!former.isEmpty());
    if (!former.isEmpty()) {
        offer_->setText(
            tr("This is the server that you know as %1. You can carry on as the same player.").arg(former));
        announce(this, offer_->text());
    }
}

void JoinDialog::join(client::JoinAs as, const client::Done& done) {
    try {
        if (const std::optional<client::Invitation> invitation = client::Invitation::find(address_->text())) {
            close();
            emit invited(*invitation);
        } else {
            client_.join(address_->text(), this, done, as,
                         joinCode_->isHidden() ? QString() : joinCode_->text());
        }
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

} // namespace orime
