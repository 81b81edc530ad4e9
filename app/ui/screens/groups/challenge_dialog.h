#pragma once

#include "app/player/async/background.h"
#include "app/ui/online/request_dialog.h"
#include "sync/client/client.h"

namespace orime {

/// Deals a challenge and gives it to the group, with no question. It stays only to tell of a failure.
class ChallengeDialog : public RequestDialog {
    Q_OBJECT

public:
    /// Its owner must not outlast the membership.
    ChallengeDialog(client::Joined& joined, std::string group, Date today, QWidget* owner);

signals:
    void given(const std::string& set);

private:
    std::string unusedName() const;
    void give(const client::Done& done);

    client::Joined& joined_;
    std::string group_;
    Date today_;
    protocol::SetContents set_;
    Background dealing_;
};

} // namespace orime
