#pragma once

#include "app/ui/online/request_dialog.h"
#include "sync/client/client.h"

namespace orime {

/// Asks before erasing. If the server cannot be reached, it also offers to leave without.
class LeaveDialog : public RequestDialog {
    Q_OBJECT

public:
    /// The player must have joined.
    LeaveDialog(client::Client& client, QWidget* over);
};

} // namespace orime
