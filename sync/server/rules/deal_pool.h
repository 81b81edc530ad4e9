#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

#include "generator/puzzle.h"

namespace orime::server {

/// Ranked puzzles, dealt ahead on a thread of its own. Each is given out once.
class DealPool {
public:
    DealPool();

    /// The par is one of kScoringPars. Waits if none is ready; throws Problem if that takes too long.
    Puzzle take(Mode mode, int par, const std::stop_token& stop);

private:
    struct Shelf {
        std::vector<Puzzle> ready;
        std::size_t depth = 1; ///< grows with demand, so that a quiet server deals next to nothing
        int waiting = 0;
    };

    using Shelves = std::map<std::pair<Mode, int>, Shelf>;

    void fill(const std::stop_token& stop);
    Shelves::iterator neediest();

    std::mutex lock_;
    std::condition_variable_any changed_;
    Shelves shelves_;
    std::jthread dealer_;
};

} // namespace orime::server
