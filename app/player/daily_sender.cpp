#include "app/player/daily_sender.h"

#include "app/player/async/when_finished.h"
#include "sync/protocol/days.h"

namespace orime {

DailySender::DailySender(Profile& profile, client::Client& client, const Clock& clock)
    : profile_(profile), client_(client), clock_(clock) {
    client.setHistory(std::bind_front(&DailySender::readHistory, this));
    connect(&profile.attempts(), &Attempts::dailyWon, this, &DailySender::send);
}

void DailySender::send(const DailyLog& log) {
    if (client::Joined* joined = client_.joined()) {
        joined->outbox.add(log.date, log.mode, log.moves);
    }
}

void DailySender::readHistory(QObject* context, const client::OnLogs& done) const {
    const protocol::Time now{std::chrono::seconds(clock_.now().toSecsSinceEpoch())};
    whenFinished(profile_.wins().logsToSend(protocol::oldestDate(now)), context, [done](const auto& history) {
        std::vector<protocol::LogRequest> logs;
        for (const DailyLog& log : history) {
            logs.push_back({.date = log.date, .mode = log.mode, .moves = log.moves});
        }
        done(std::move(logs));
    });
}

} // namespace orime
