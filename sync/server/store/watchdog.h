#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace orime::server {

/// Ends a wait that has no limit of its own, by an action that it runs on a thread of its own.
class Watchdog {
public:
    using Clock = std::chrono::steady_clock;

    Watchdog(Clock::duration limit, std::function<void()> action);

    /// The action runs once the limit has passed, unless disarm() or the destructor comes first.
    void arm();
    void disarm();

private:
    void keepWatch(const std::stop_token& stop);

    Clock::duration limit_;
    std::function<void()> action_;
    std::mutex lock_;
    std::optional<Clock::time_point> due_;
    std::jthread thread_;
};

} // namespace orime::server
