#include "sync/server/census.h"

#include <condition_variable>

#include <spdlog/spdlog.h>

namespace orime::server {
namespace {

constexpr std::chrono::seconds kCensusInterval{10};

std::optional<Totals> totalsIn(Store& store) {
    try {
        return store.totals();
    } catch (const DatabaseError& error) {
        spdlog::warn("cannot count for the metrics: {}", error.what());
        return std::nullopt;
    }
}

} // namespace

Census::Census(const Cluster& database, Metrics& metrics)
    : thread_([this, database](const std::stop_token& stop) { keepCounting(database, stop); }) {
    const auto watch = [&](const char* name, const char* help, std::int64_t Totals::* number) {
        metrics.watch(name, help, [this, number] {
            const std::scoped_lock lock(lock_);
            return totals_ ? std::optional<std::size_t>((*totals_).*number) : std::nullopt;
        });
    };
    watch("orime_players", "Players in the database", &Totals::players);
    watch("orime_groups", "Groups in the database", &Totals::groups);
    watch("orime_daily_results", "Standing results of dailies", &Totals::dailyResults);
    watch("orime_ranked_games_total", "Ranked puzzles won or skipped", &Totals::rankedGames);
}

void Census::keepCounting(const Cluster& database, const std::stop_token& stop) {
    Store store(database, Duty::Serving);
    std::condition_variable_any sleeper;
    while (!stop.stop_requested()) {
        const std::optional<Totals> counted = totalsIn(store);
        std::unique_lock lock(lock_);
        totals_ = counted;
        sleeper.wait_for(lock, stop, kCensusInterval, [] { return false; });
    }
}

} // namespace orime::server
