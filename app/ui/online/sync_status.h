#pragma once

#include "app/ui/common/controls/button.h"
#include "sync/client/client.h"

namespace orime {

/// What the server has confirmed of the player's results, in a word or two beside a lamp.
class SyncStatus : public Pressable {
    Q_OBJECT

public:
    explicit SyncStatus(const client::Client& client);

    /// What holds a result up, or why one was refused; empty if all is well.
    static QString explain(const client::Joined& joined);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString summarise(const client::Joined& joined);
    void refresh();

    const client::Client& client_;
};

} // namespace orime
