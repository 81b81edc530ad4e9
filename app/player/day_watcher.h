#pragma once

#include <chrono>

#include <QObject>
#include <QTimer>

#include "app/player/records/clock.h"

namespace orime {

/// Signals when the local date changes. Timers stand still while a computer sleeps, and know nothing of a
/// clock that is set, so it never waits longer than `longestWait` before it looks again.
class DayWatcher : public QObject {
    Q_OBJECT

public:
    explicit DayWatcher(const Clock& clock, std::chrono::milliseconds longestWait = std::chrono::minutes(1));

    /// Looks at the clock now; for when the player comes back to the window.
    void check();

signals:
    void dayChanged();

private:
    const Clock& clock_;
    std::chrono::milliseconds longestWait_;
    Date today_;
    QTimer timer_;
};

} // namespace orime
