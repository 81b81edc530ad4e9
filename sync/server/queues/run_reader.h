#pragma once

#include <functional>
#include <optional>
#include <string>
#include <thread>

#include "sync/server/queues/request_queue.h"
#include "sync/server/store/store.h"

namespace orime::server {

/// Finds the player and the run behind each ranked move. The cookies that gather during one statement share
/// the next, since a statement costs the database far more than a row.
class RunReader {
public:
    /// Is given nothing for a credential that is no player's. It must be quick, and hand the reply on.
    using Then = std::function<void(std::optional<FoundRun>, const Reply&)>;

    RunReader(const Cluster& database, std::function<Date()> today);

    void push(std::string credentialHash, Then then, Reply reply) {
        queue_.push({std::move(credentialHash), std::move(then)}, std::move(reply));
    }

    std::size_t waiting() const { return queue_.size(); }

private:
    struct Lookup {
        std::string hash;
        Then then;
    };

    using Group = RequestQueue<Lookup>::Group;

    void lookUp(Store& store, Group group) const;

    std::function<Date()> today_;
    RequestQueue<Lookup> queue_;
    std::jthread thread_;
};

} // namespace orime::server
