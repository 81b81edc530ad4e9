#include "sync/server/rules/deal_pool.h"

#include <algorithm>
#include <tuple>

#include "generator/deal.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/problem.h"
#include "sync/server/rules/secret_random.h"

namespace orime::server {
namespace {

/// Enough for a whole class to ask at once.
constexpr std::size_t kMaxDepth = 48;
constexpr std::chrono::seconds kPatience{8};

} // namespace

DealPool::DealPool() {
    for (const Mode mode : kModes) {
        for (const int par : protocol::kScoringPars) {
            shelves_.try_emplace({mode, par});
        }
    }
    dealer_ = std::jthread([this](const std::stop_token& stop) { fill(stop); });
}

Puzzle DealPool::take(Mode mode, int par, const std::stop_token& stop) {
    std::unique_lock lock(lock_);
    Shelf& shelf = shelves_.at({mode, par});
    ++shelf.waiting;
    const bool isReady = changed_.wait_for(lock, stop, kPatience, [&] { return !shelf.ready.empty(); });
    --shelf.waiting;
    if (!isReady) {
        throw protocol::Problem(protocol::Code::Unavailable, "no puzzle is ready yet",
                                std::chrono::seconds(1));
    }
    Puzzle puzzle = std::move(shelf.ready.back());
    shelf.ready.pop_back();
    shelf.depth = std::min(shelf.depth + 1, kMaxDepth);
    changed_.notify_all();
    return puzzle;
}

void DealPool::fill(const std::stop_token& stop) {
    std::unique_lock lock(lock_);
    while (changed_.wait(lock, stop, [this] { return neediest() != shelves_.end(); }) &&
           !stop.stop_requested()) {
        auto& [kind, shelf] = *neediest();
        lock.unlock();
        Random random = secretRandom();
        std::optional<Puzzle> puzzle = deal({.mode = kind.first, .par = kind.second}, random, stop);
        lock.lock();
        if (puzzle) {
            shelf.ready.push_back(std::move(*puzzle));
            changed_.notify_all();
        }
    }
}

/// Of those that are not full: one that someone waits for, then the emptiest, then the quickest to deal.
DealPool::Shelves::iterator DealPool::neediest() {
    const auto isFull = [](const Shelf& shelf) { return shelf.ready.size() >= shelf.depth; };
    const auto found = std::ranges::min_element(shelves_, {}, [&](const auto& entry) {
        const Shelf& shelf = entry.second;
        return std::tuple(isFull(shelf), -shelf.waiting, shelf.ready.size(), entry.first.second);
    });
    return isFull(found->second) ? shelves_.end() : found;
}

} // namespace orime::server
