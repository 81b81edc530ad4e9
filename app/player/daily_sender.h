#pragma once

#include "app/player/profile/profile.h"
#include "sync/client/client.h"

namespace orime {

/// Gets the dailies that count from a profile to the server that its player has joined. The client hears of
/// each win, and reads the history whenever it compares it with the server.
class DailySender : public QObject {
public:
    DailySender(Profile& profile, client::Client& client, const Clock& clock);

private:
    void send(const DailyLog& log);
    void readHistory(QObject* context, const client::OnLogs& done) const;

    Profile& profile_;
    client::Client& client_;
    const Clock& clock_;
};

} // namespace orime
