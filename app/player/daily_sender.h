#pragma once

#include "app/player/progress/profile.h"
#include "sync/client/client.h"

namespace orime {

/// Gets the dailies that count from a profile to the server that its player has joined.
class DailySender : public QObject {
public:
    DailySender(Profile& profile, client::Client& client, const Clock& clock);

    /// Sends all that the server still takes.
    void sendRecent();

private:
    void send(const DailyLog& log);

    Profile& profile_;
    client::Client& client_;
    const Clock& clock_;
};

} // namespace orime
