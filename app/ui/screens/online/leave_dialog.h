#pragma once

#include "app/ui/common/dialog.h"
#include "app/ui/common/label.h"
#include "sync/client/client.h"

namespace orime {

/// Asks before erasing. If the server cannot be reached, it also offers to leave without.
class LeaveDialog : public Dialog {
    Q_OBJECT

public:
    /// The player must have joined.
    LeaveDialog(client::Client& client, QWidget* over);

private:
    void leave();

    client::Client& client_;
    Label* note_;
    Button* abandon_;
    bool isLeaving_ = false;
};

} // namespace orime
