#pragma once

#include <functional>
#include <thread>
#include <vector>

#include "sync/server/queues/request_queue.h"
#include "sync/server/store/store.h"

namespace orime::server {

/// A queue of requests, and the threads that work on them, each with a store of its own to read from.
class WorkQueue {
public:
    /// It replies, or hands the reply on. What it throws instead is the answer.
    using Job = std::function<void(Store&, const Reply&, const std::stop_token&)>;

    WorkQueue(const Cluster& database, int threads, std::size_t capacity);

    /// Waits for the jobs that have begun, and drops the rest.
    ~WorkQueue();

    void push(Job job, Reply reply) { queue_.push(std::move(job), std::move(reply)); }
    std::size_t waiting() const { return queue_.size(); }

private:
    RequestQueue<Job> queue_;
    std::vector<std::jthread> threads_;
};

} // namespace orime::server
