#include "generator/content/fresh_deal.h"

#include <map>
#include <mutex>
#include <span>
#include <utility>

#include "generator/content/levels.h"

namespace orime {
namespace {

std::set<std::string> listReserved(Mode mode, Date today) {
    std::set<std::string> likenesses = levelLikenesses(mode);
    for (int offset = -kReservedDays; offset <= kReservedDays; ++offset) {
        likenesses.insert(dailyPuzzle(today + std::chrono::days(offset), mode).goal->likeness());
    }
    return likenesses;
}

} // namespace

void noteRecent(std::vector<std::string>& recent, const std::string& likeness) {
    std::erase(recent, likeness);
    recent.insert(recent.begin(), likeness);
    if (std::ssize(recent) > kMostRecentDeals) {
        recent.resize(kMostRecentDeals);
    }
}

std::shared_ptr<const std::set<std::string>> reservedLikenesses(Mode mode, Date today) {
    // Listing them takes longer than a deal, so each mode's latest day is kept.
    static std::mutex guard;
    static std::map<Mode, std::pair<Date, std::shared_ptr<const std::set<std::string>>>> latest;
    const std::scoped_lock lock(guard);
    auto& [day, likenesses] = latest[mode];
    if (!likenesses || day != today) {
        likenesses = std::make_shared<const std::set<std::string>>(listReserved(mode, today));
        day = today;
    }
    return likenesses;
}

std::optional<Puzzle> dealFresh(const FreshRequest& request, Random& random, const std::stop_token& stop) {
    const auto reserved = reservedLikenesses(request.mode, request.today);
    // A dealer gives something that was to be avoided only when nothing else is left.
    for (std::span recent(request.recent);; recent = recent.first(recent.size() / 2)) {
        DealRequest asked{.mode = request.mode,
                          .par = request.par,
                          .avoid = *reserved,
                          .fresh = true,
                          .sheet = request.sheet};
        asked.avoid.insert(recent.begin(), recent.end());
        std::optional<Puzzle> puzzle = deal(asked, random, stop);
        if (!puzzle || recent.empty() || !asked.avoid.contains(puzzle->goal->likeness())) {
            return puzzle;
        }
    }
}

} // namespace orime
