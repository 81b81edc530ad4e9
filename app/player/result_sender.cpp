#include "app/player/result_sender.h"

#include "app/player/async/when_finished.h"
#include "sync/protocol/days.h"

namespace orime {

ResultSender::ResultSender(Profile& profile, client::Client& client, const Clock& clock)
    : profile_(profile), client_(client), clock_(clock) {
    client.setHistory(std::bind_front(&ResultSender::readHistory, this));
    connect(&profile.attempts(), &Attempts::dailyWon, this, &ResultSender::send);
    connect(&profile.attempts(), &Attempts::setPlayed, this, &ResultSender::catchUp);
    connect(&client, &client::Client::setsChanged, this, [this] { catchUp(true); });
}

void ResultSender::send(const DailyLog& log) {
    if (client::Joined* joined = client_.joined()) {
        joined->outbox.add(log.date, log.mode, log.moves);
    }
}

void ResultSender::catchUp(bool isUrgent) {
    // An attempt that goes on is sent now and then, and not at every fold.
    constexpr std::chrono::seconds kBetweenTries{15};
    if (client::Joined* joined = client_.joined()) {
        joined->outbox.catchUp(isUrgent ? std::chrono::seconds() : kBetweenTries);
    }
}

void ResultSender::readHistory(QObject* context, const client::OnLogs& done) const {
    const protocol::Time now{std::chrono::seconds(clock_.now().toSecsSinceEpoch())};
    whenFinished(profile_.wins().logsToSend(protocol::oldestDate(now)), context,
                 [this, done](const auto& dailies) {
                     client::Logs logs{.inSets = logsInSets()};
                     for (const DailyLog& log : dailies) {
                         logs.dailies.push_back({.date = log.date, .mode = log.mode, .moves = log.moves});
                     }
                     done(std::move(logs));
                 });
}

/// Only of the sets that this server lists: the profile may also hold play in another server's.
std::vector<protocol::SetLogRequest> ResultSender::logsInSets() const {
    std::vector<protocol::SetLogRequest> logs;
    for (const auto& [place, log] : profile_.attempts().setLogs()) {
        if (client_.findSet(place.set) != nullptr) {
            logs.push_back({.set = place.set, .puzzle = place.puzzle, .moves = log.moves});
        }
    }
    return logs;
}

} // namespace orime
