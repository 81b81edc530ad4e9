#pragma once

#include "app/ui/common/button.h"
#include "sync/client/client.h"

namespace orime {

/// Whether the player's results are sent, waiting or refused, in a word or two.
class SyncStatus : public Button {
    Q_OBJECT

public:
    explicit SyncStatus(const client::Client& client);

    /// What holds a result up, or why one was refused; empty if all is well.
    static QString explain(const client::Joined& joined);

private:
    void refresh();

    const client::Client& client_;
};

} // namespace orime
