#include "sync/server/rules/deal_pool.h"

#include <algorithm>
#include <tuple>

#include <spdlog/spdlog.h>

#include "sync/protocol/problem.h"
#include "sync/server/rules/secret_random.h"

namespace orime::server {
namespace {

/// Enough for a whole class to ask at once.
constexpr std::size_t kMaxDepth = 48;

} // namespace

std::optional<Puzzle> dealInSecret(const FreshRequest& request, const std::stop_token& stop) {
    Random random = secretRandom();
    return dealFresh(request, random, stop);
}

DealPool::DealPool(Deal deal)
    : deal_(std::move(deal)), dealer_([this](const std::stop_token& stop) { fill(stop); }) {}

Puzzle DealPool::take(const FreshRequest& request, const std::stop_token& stop) {
    std::optional<Puzzle> puzzle = takeReady(request);
    if (!puzzle) {
        puzzle = deal_(request, stop);
    }
    if (!puzzle) {
        throw protocol::Problem(protocol::Code::Unavailable, "the server is stopping",
                                std::chrono::seconds(1));
    }
    return std::move(*puzzle);
}

std::optional<Puzzle> DealPool::takeReady(const FreshRequest& request) {
    const auto reserved = reservedLikenesses(request.mode, request.today);
    const std::scoped_lock lock(lock_);
    today_ = request.today;
    Shelf& shelf = shelves_[{request.mode, request.par}];
    shelf.depth = std::min(shelf.depth + 1, kMaxDepth);
    taken_.notify_one();

    // A daily may have come near while its like lay here.
    std::erase_if(shelf.ready, [&](const Ready& ready) { return reserved->contains(ready.likeness); });
    const auto found = std::ranges::find_if(shelf.ready, [&](const Ready& ready) {
        return std::ranges::find(request.recent, ready.likeness) == request.recent.end();
    });
    if (found == shelf.ready.end()) {
        return std::nullopt;
    }
    Puzzle puzzle = std::move(found->puzzle);
    shelf.ready.erase(found);
    return puzzle;
}

/// Nothing if it is stopped, or fails. No request waits for this deal, so a failure is only logged.
std::optional<DealPool::Ready> DealPool::dealAhead(const FreshRequest& request,
                                                   const std::stop_token& stop) const {
    try {
        if (const std::optional<Puzzle> puzzle = deal_(request, stop)) {
            return Ready{*puzzle, puzzle->goal->likeness()};
        }
    } catch (const std::exception& error) {
        spdlog::error("fault in dealing ahead: {}", error.what());
    }
    return std::nullopt;
}

void DealPool::fill(const std::stop_token& stop) {
    std::unique_lock lock(lock_);
    while (taken_.wait(lock, stop, [this] { return neediest() != shelves_.end(); }) &&
           !stop.stop_requested()) {
        auto& [kind, shelf] = *neediest();
        const FreshRequest request{.mode = kind.first, .par = kind.second, .today = today_};
        lock.unlock();
        std::optional<Ready> ready = dealAhead(request, stop);
        lock.lock();
        if (ready) {
            shelf.ready.push_back(std::move(*ready));
        } else {
            shelf.depth = shelf.ready.size(); // so that it is tried again only once a player asks
        }
    }
}

/// Of those that are not full: the emptiest, and then the quickest to deal.
DealPool::Shelves::iterator DealPool::neediest() {
    const auto isFull = [](const Shelf& shelf) { return shelf.ready.size() >= shelf.depth; };
    const auto found = std::ranges::min_element(shelves_, {}, [&](const auto& entry) {
        return std::tuple(isFull(entry.second), entry.second.ready.size(), entry.first.second);
    });
    return found == shelves_.end() || isFull(found->second) ? shelves_.end() : found;
}

} // namespace orime::server
