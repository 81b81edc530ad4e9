#pragma once

#include "app/ui/online/request_dialog.h"
#include "sync/client/client.h"

namespace orime {

/// Says what a server is sent, and takes its address. Closing it gives up a join that is under way.
class JoinDialog : public RequestDialog {
    Q_OBJECT

public:
    JoinDialog(client::Client& client, const QString& address, QWidget* over);

    /// What any server is sent, and what it is not, a paragraph each.
    static QStringList promises();

signals:
    /// What was pasted is no address, but an invitation to a group.
    void invited(const orime::client::Invitation& invitation);

private:
    void showChoices();
    void join(client::JoinAs as, const client::Done& done);

    client::Client& client_;
    TextField* address_;
    TextField* joinCode_;
    Label* offer_;
    Button* joinAnew_;
    Button* join_;
};

} // namespace orime
