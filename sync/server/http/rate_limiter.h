#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

namespace orime::server {

/// So many at once, and then one more after each interval.
struct Rate {
    int burst = 1;
    std::chrono::milliseconds interval{};
};

/// A token bucket for each key, in memory. Safe to share between threads.
class RateLimiter {
public:
    using Clock = std::chrono::steady_clock;

    /// `what` is counted, as in "requests from this address".
    RateLimiter(Rate rate, std::string what) : rate_(rate), what_(std::move(what)) {}

    /// Throws Problem, with the time to wait, if the key has used its share. A refusal costs nothing.
    void charge(const std::string& key, Clock::time_point now = Clock::now());

    /// Takes one charge back.
    void refund(const std::string& key);

    /// How many keys are remembered. One whose bucket is full again is soon forgotten.
    std::size_t size() const;

private:
    Rate rate_;
    std::string what_;
    mutable std::mutex lock_;
    std::unordered_map<std::string, Clock::time_point> fullAt_;
    Clock::time_point nextSweep_;
};

} // namespace orime::server
