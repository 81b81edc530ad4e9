#include "sync/server/store/watchdog.h"

namespace orime::server {

Watchdog::Watchdog(Clock::duration limit, std::function<void()> action)
    : limit_(limit),
      action_(std::move(action)),
      thread_([this](const std::stop_token& stop) { keepWatch(stop); }) {}

void Watchdog::arm() {
    const std::scoped_lock lock(lock_);
    due_ = Clock::now() + limit_;
}

void Watchdog::disarm() {
    const std::scoped_lock lock(lock_);
    due_.reset();
}

/// Arming need not wake this thread: nothing armed during a sleep of one limit can be due before its end.
void Watchdog::keepWatch(const std::stop_token& stop) {
    std::condition_variable_any sleeper;
    std::unique_lock lock(lock_);
    while (!sleeper.wait_until(lock, stop, due_.value_or(Clock::now() + limit_),
                               [&] { return stop.stop_requested(); })) {
        if (due_ && *due_ <= Clock::now()) {
            due_.reset();
            action_();
        }
    }
}

} // namespace orime::server
