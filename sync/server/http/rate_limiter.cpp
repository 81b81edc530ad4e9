#include "sync/server/http/rate_limiter.h"

#include <algorithm>

#include "sync/protocol/problem.h"

namespace orime::server {
namespace {

constexpr std::chrono::seconds kSweepInterval{30};

} // namespace

void RateLimiter::charge(const std::string& key, Clock::time_point now) {
    const std::scoped_lock lock(lock_);
    if (now >= nextSweep_) {
        std::erase_if(fullAt_, [now](const auto& bucket) { return bucket.second <= now; });
        nextSweep_ = now + kSweepInterval;
    }
    Clock::time_point& fullAt = fullAt_.try_emplace(key, now).first->second;
    const Clock::time_point charged = std::max(fullAt, now) + rate_.interval;
    const Clock::duration excess = charged - now - rate_.burst * rate_.interval;
    if (excess > Clock::duration::zero()) {
        throw protocol::Problem(protocol::Code::RateLimited, "too many " + what_,
                                std::chrono::ceil<std::chrono::seconds>(excess));
    }
    fullAt = charged;
}

void RateLimiter::refund(const std::string& key) {
    const std::scoped_lock lock(lock_);
    if (const auto bucket = fullAt_.find(key); bucket != fullAt_.end()) {
        bucket->second -= rate_.interval;
    }
}

std::size_t RateLimiter::size() const {
    const std::scoped_lock lock(lock_);
    return fullAt_.size();
}

} // namespace orime::server
