#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "generator/content/fresh_deal.h"

namespace orime::server {

/// dealFresh(), from a source of chance that no player can foresee.
std::optional<Puzzle> dealInSecret(const FreshRequest& request, const std::stop_token& stop);

/// Fresh ranked puzzles, dealt ahead on a thread of its own. Each is given out once.
class DealPool {
public:
    /// Gives nothing only if it is stopped.
    using Deal = std::function<std::optional<Puzzle>(const FreshRequest&, const std::stop_token&)>;

    explicit DealPool(Deal deal = dealInSecret);

    /// With the promises of dealFresh(). If none that is ready suits the player, it deals one now. Throws
    /// Problem if it is stopped.
    Puzzle take(const FreshRequest& request, const std::stop_token& stop);

private:
    struct Ready {
        Puzzle puzzle;
        std::string likeness;
    };

    struct Shelf {
        std::vector<Ready> ready;
        std::size_t depth = 0; ///< grows with demand, so that a quiet server deals next to nothing
    };

    using Shelves = std::map<std::pair<Mode, int>, Shelf>;

    std::optional<Puzzle> takeReady(const FreshRequest& request);
    std::optional<Ready> dealAhead(const FreshRequest& request, const std::stop_token& stop) const;
    void fill(const std::stop_token& stop);
    Shelves::iterator neediest();

    Deal deal_;
    std::mutex lock_;
    std::condition_variable_any taken_;
    Shelves shelves_;
    Date today_; ///< as of the latest request
    std::jthread dealer_;
};

} // namespace orime::server
