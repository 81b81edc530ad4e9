#include "app/player/session/appraiser.h"

#include <algorithm>

namespace orime {

std::optional<Verdict> Appraiser::verdictOf(const std::string& key) const {
    const auto known = verdicts_.find(key);
    return known == verdicts_.end() ? std::nullopt : std::optional(known->second);
}

void Appraiser::request(const std::string& key, const Puzzle& puzzle) {
    constexpr std::size_t kMostWaiting = 64;
    const auto isAsked = [&](const auto& asked) { return asked.first == key; };
    if (verdicts_.contains(key) || key == searching_ || std::ranges::any_of(waiting_, isAsked)) {
        return;
    }
    waiting_.emplace_back(key, puzzle);
    if (waiting_.size() > kMostWaiting) {
        waiting_.pop_front();
    }
    if (!search_.isRunning()) {
        searchNext();
    }
}

void Appraiser::rest() {
    waiting_.clear();
    searching_.clear();
    search_.cancel();
}

void Appraiser::searchNext() {
    if (waiting_.empty()) {
        return;
    }
    searching_ = waiting_.front().first;
    search_.run(waiting_.front().second, [this](const Verdict& verdict) {
        verdicts_[searching_] = verdict;
        searchNext();
        emit found();
    });
    waiting_.pop_front();
}

} // namespace orime
