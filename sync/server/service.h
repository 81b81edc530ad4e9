#pragma once

#include <filesystem>
#include <string_view>

#include "sync/server/deal_pool.h"
#include "sync/server/rate_limiter.h"
#include "sync/server/store/store.h"
#include "sync/server/work_queue.h"

namespace orime::server {

/// Takes each request to the code that answers it, on the right queue and within the rates.
class Service {
public:
    /// Opens the database, so that a fault shows now. Throws DatabaseError.
    Service(const std::filesystem::path& database, bool limitsRates);

    /// A Handler.
    void handle(Request request, Reply reply);

private:
    /// One request, on a worker.
    struct Call {
        Store& store;
        const Request& request;
        const Reply& reply;
    };

    using Answer = std::optional<Response>;

    struct Route {
        std::string_view method;
        std::string_view path; ///< one that ends in a slash, the root aside, stands for all below it
        Answer (Service::*answer)(const Call&);

        bool covers(std::string_view asked) const;
    };

    static const Route& routeOf(const Request& request);
    void charge(RateLimiter& limiter, const std::string& key) const;

    /// Authenticates a POST, and only then charges its player.
    Player signer(const Call& call);

    Answer postSession(const Call& call);
    Answer postLog(const Call& call);
    Answer getRun(const Call& call);
    Answer postRun(const Call& call);
    Answer postForget(const Call& call);
    Answer getDailyRanking(const Call& call);
    Answer getPointsRanking(const Call& call);
    Answer getPage(const Call& call);
    Answer getHealth(const Call& call);

    bool limitsRates_;
    RateLimiter requestsByAddress_;
    RateLimiter joinsByAddress_;
    RateLimiter postsByPlayer_;
    RateLimiter searchesByPlayer_;
    DealPool pool_;

    // Requests hands work to the other two, so it is the first to stop.
    WorkQueue deals_;
    WorkQueue hints_;
    WorkQueue requests_;
};

} // namespace orime::server
