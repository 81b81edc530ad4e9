#pragma once

#include <atomic>
#include <thread>

#include "sync/server/queues/request_queue.h"
#include "sync/server/rules/change.h"

namespace orime::server {

/// The server's one writer. The changes that gather during a commit share the next, so that a busy server
/// waits for the disk no more often than a quiet one.
class Committer {
public:
    explicit Committer(const Cluster& database);

    /// The reply comes once the change is on the disk.
    void push(Change change, Reply reply) { queue_.push(std::move(change), std::move(reply)); }

    std::size_t waiting() const { return queue_.size(); }
    std::size_t commits() const { return commits_; }
    std::size_t changes() const { return changes_; }

private:
    using Group = RequestQueue<Change>::Group;

    void settle(Store& store, Group group);
    std::vector<Response> commit(Store& store, Group group);

    RequestQueue<Change> queue_;
    std::atomic<std::size_t> commits_ = 0;
    std::atomic<std::size_t> changes_ = 0;
    std::jthread thread_;
};

} // namespace orime::server
