#include "app/player/day_watcher.h"

#include <algorithm>
#include <utility>

namespace orime {

DayWatcher::DayWatcher(const Clock& clock, std::chrono::milliseconds longestWait)
    : clock_(clock), longestWait_(longestWait), today_(clock.today()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &DayWatcher::check);
    check();
}

void DayWatcher::check() {
    const QDateTime now = clock_.now();
    const std::chrono::milliseconds untilMidnight =
        std::chrono::days(1) - std::chrono::milliseconds(now.time().msecsSinceStartOfDay());
    timer_.start(std::min(untilMidnight, longestWait_));

    const Date today = toDate(now.date());
    if (std::exchange(today_, today) != today) {
        emit dayChanged();
    }
}

} // namespace orime
