#pragma once

#include <chrono>
#include <exception>
#include <optional>
#include <stop_token>

#include "generator/puzzle/search_limits.h"

namespace orime {

/// Unwinds a search that is out of time or has been stopped. It never leaves the solver.
class CutShort : public std::exception {};

/// Keeps a search to its budget and its stop token.
class Watch {
public:
    explicit Watch(const SearchLimits& limits) : budget_(limits.budget), stop_(limits.stop) {}

    /// Throws CutShort. Cheap enough for an inner loop, since only some calls read the clock.
    void tick() {
        if (ticks_++ % kTicksPerLook != 0) {
            return;
        }
        const auto spent = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - began_);
        if (stop_.stop_requested() || (budget_ && spent >= *budget_)) {
            throw CutShort();
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr unsigned kTicksPerLook = 128;

    Clock::time_point began_ = Clock::now();
    std::optional<std::chrono::milliseconds> budget_;
    std::stop_token stop_;
    unsigned ticks_ = 0;
};

} // namespace orime
