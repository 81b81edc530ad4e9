#pragma once

#include <thread>

#include "sync/server/queues/request_queue.h"
#include "sync/server/store/store.h"

namespace orime::server {

/// A thread with a store of its own. Until it is stopped, it calls `work(store, group, stop)` with whatever
/// has gathered in the queue, which must outlive it.
template <typename Work>
std::jthread storeThread(const Cluster& database, RequestQueue<Work>& queue, std::size_t largestGroup,
                         auto work) {
    return std::jthread([database, &queue, largestGroup, work](const std::stop_token& stop) {
        Store store(database, Duty::Serving);
        while (!stop.stop_requested()) {
            if (const auto group = queue.take(largestGroup, stop); !group.empty()) {
                work(store, group, stop);
            }
        }
    });
}

} // namespace orime::server
