#include "app/player/daily_sender.h"

#include "sync/protocol/days.h"

namespace orime {

DailySender::DailySender(Profile& profile, client::Client& client, const Clock& clock)
    : profile_(profile), client_(client), clock_(clock) {
    connect(&profile, &Profile::dailyWon, this, &DailySender::send);
}

void DailySender::sendRecent() {
    const protocol::Time now{std::chrono::seconds(clock_.now().toSecsSinceEpoch())};
    profile_.countedLogs(protocol::oldestDate(now)).then(this, [this](const std::vector<DailyLog>& logs) {
        for (const DailyLog& log : logs) {
            send(log);
        }
    });
}

void DailySender::send(const DailyLog& log) {
    if (client::Joined* joined = client_.joined()) {
        joined->outbox.add(log.date, log.mode, log.moves);
    }
}

} // namespace orime
