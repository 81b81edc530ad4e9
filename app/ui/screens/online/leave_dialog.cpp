#include "app/ui/screens/online/leave_dialog.h"

namespace orime {

LeaveDialog::LeaveDialog(client::Client& client, QWidget* over)
    : RequestDialog(tr("Leave and erase my results"), over) {
    addText(tr("%1 will erase your alias, nicknames, daily results, points and ratings for good. Your "
               "progress on this computer stays.")
                .arg(client.joined()->link.serverName()));

    addButton(tr("Cancel"));
    Button* abandon = addButton(tr("Leave without erasing"), Button::Kind::Plain, [this, &client] {
        close();
        client.abandon();
    });
    abandon->hide();
    connect(this, &RequestDialog::failed, abandon, &Button::show);
    addRequest(tr("Erase"), tr("Erasing…"), [this, &client](const client::Done& done) {
        if (client.joined() == nullptr) {
            done({});
            return;
        }
        client.leave(this, [done](const QString& trouble) {
            done(trouble.isEmpty() ? trouble : tr("%1 Your results may still be there.").arg(trouble));
        });
    });
}

} // namespace orime
