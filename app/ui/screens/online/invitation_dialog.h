#pragma once

#include "app/ui/online/request_dialog.h"
#include "sync/client/client.h"

namespace orime {

/// The one question between an invitation and the group's table. It says what will be sent and to whom, and
/// takes a nickname. Nothing connects until the player agrees.
class InvitationDialog : public RequestDialog {
    Q_OBJECT

public:
    InvitationDialog(client::Client& client, const client::Invitation& invitation, QWidget* over);

private:
    void introduceServer(const client::Client& client, const client::Address& address);
};

} // namespace orime
