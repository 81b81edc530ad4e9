#include "app/ui/screens/online/leave_dialog.h"

namespace orime {

LeaveDialog::LeaveDialog(client::Client& client, QWidget* over)
    : Dialog(tr("Leave and erase my results"), over),
      client_(client),
      note_(Label::paragraph({}, TextStyle::Small)) {
    setCardWidth(600);
    content()->addWidget(Label::paragraph(tr("%1 will erase your alias, daily results and ranked points for "
                                             "good. Your progress on this computer stays.")
                                              .arg(client.joined()->link.membership().address.origin())));
    content()->addWidget(note_);

    addButton(tr("Cancel"));
    abandon_ = addButton(tr("Leave without erasing"), Button::Kind::Plain, [this] {
        close();
        client_.abandon();
    });
    abandon_->hide();
    addButton(tr("Erase"), Button::Kind::Primary, [this] { leave(); });
}

void LeaveDialog::leave() {
    if (client_.joined() == nullptr || std::exchange(isLeaving_, true)) {
        return;
    }
    note_->setTone(Tone::Muted);
    note_->setText(tr("Erasing…"));
    client_.leave(this, [this](const QString& trouble) {
        isLeaving_ = false;
        if (trouble.isEmpty()) {
            close();
            return;
        }
        note_->setTone(Tone::Warning);
        note_->setText(tr("%1 Your results may still be there.").arg(trouble));
        announce(this, note_->text());
        abandon_->show();
    });
}

} // namespace orime
