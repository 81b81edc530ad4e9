#pragma once

#include "app/player/profile/profile.h"
#include "sync/client/client.h"

namespace orime {

/// Gets the dailies that count, and the play in sets, from a profile to the server that its player has
/// joined. The client hears of each result, and reads the history whenever it compares it with the server.
class ResultSender : public QObject {
public:
    ResultSender(Profile& profile, client::Client& client, const Clock& clock);

private:
    void send(const DailyLog& log);
    void catchUp(bool isUrgent);
    void readHistory(QObject* context, const client::OnLogs& done) const;
    std::vector<protocol::SetLogRequest> logsInSets() const;

    Profile& profile_;
    client::Client& client_;
    const Clock& clock_;
};

} // namespace orime
