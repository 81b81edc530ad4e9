#pragma once

#include <mutex>
#include <optional>
#include <thread>

#include "sync/server/http/metrics.h"
#include "sync/server/store/store.h"

namespace orime::server {

/// Keeps the metrics told how many players and results there are. It counts on a thread of its own, so that
/// the other metrics can be read while the database is away. Its own are then left out.
class Census {
public:
    Census(const Cluster& database, Metrics& metrics);

private:
    void keepCounting(const Cluster& database, const std::stop_token& stop);

    std::mutex lock_;
    std::optional<Totals> totals_;
    std::jthread thread_;
};

} // namespace orime::server
