#pragma once

#include <atomic>
#include <memory>

#include "sync/server/store/location.h"

namespace orime::server {

/// Where a database is, and which of its nodes last took a connection. libpq waits for each silent node anew
/// at every connection, so copies of a cluster share what one of them has found out, on any thread.
class Cluster {
public:
    Cluster(Location location) : location_(std::move(location)) {}

    /// As the host gave it.
    const Location& location() const { return location_; }

    /// A place among the location's nodes.
    int lastGood() const { return *lastGood_; }

    /// Makes that node the last good one, and gives its place.
    int noteGood(const Node& node);

private:
    Location location_;
    std::shared_ptr<std::atomic<int>> lastGood_ = std::make_shared<std::atomic<int>>(0);
};

} // namespace orime::server
