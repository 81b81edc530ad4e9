#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include "sync/protocol/days.h"
#include "sync/protocol/requests.h"
#include "sync/server/http/metrics.h"
#include "sync/server/http/rate_limiter.h"
#include "sync/server/queues/committer.h"
#include "sync/server/queues/run_reader.h"
#include "sync/server/queues/work_queue.h"
#include "sync/server/rules/deal_pool.h"
#include "sync/server/rules/sessions.h"
#include "sync/server/store/store.h"

namespace orime::server {

/// Tells the time by which days and weeks turn. Any thread may ask.
using Clock = std::function<protocol::Time()>;

struct ServiceOptions {
    Cluster database; ///< it must have been migrated
    Clock clock;
    std::string address; ///< that players paste into the game; empty if only a proxy knows it
    bool limitsRates = true;
};

/// Takes each request to the code that answers it, on the right queue and within the rates.
class Service {
public:
    Service(ServiceOptions options, Metrics& metrics);

    /// A Handler.
    void handle(Request request, Reply reply);

private:
    /// One request, on a worker.
    struct Call {
        Store& store;
        const Request& request;
        const Reply& reply;
        const std::optional<FoundRun>& run; ///< looked up for the run's path alone
    };

    /// Nothing if the reply has been handed to another queue.
    using Answer = std::optional<ResponseOrChange>;

    struct Route {
        std::string_view method;
        std::string_view path; ///< one that ends in a slash, the root aside, stands for all below it
        Answer (Service::*answer)(const Call&);

        bool covers(std::string_view asked) const;
    };

    static const Route& routeOf(const Request& request);
    void enqueue(const Route& route, Request request, std::optional<FoundRun> run, Reply reply);
    Reply recorded(std::string route, Reply reply);
    void replyOrCommit(ResponseOrChange result, const Reply& reply);
    void charge(RateLimiter& limiter, const std::string& key) const;

    /// Authenticates a POST, and only then charges its player.
    Player signer(const Call& call);

    /// The signer of a POST, and its body, which must name them.
    template <typename Body>
    std::pair<Player, Body> signedBody(const Call& call) {
        Player player = signer(call);
        Body body = Body::parse(call.request.body);
        checkNamed(player, body.player);
        return {std::move(player), std::move(body)};
    }

    void admitNewPlayer(const Call& call, const protocol::JoinRequest& join);

    Date today() const { return protocol::utcDate(options_.clock()); }

    Answer getServer(const Call& call);
    Answer postSession(const Call& call);
    Answer postLog(const Call& call);
    Answer getRun(const Call& call);
    Answer postRun(const Call& call);
    Answer postForget(const Call& call);
    Answer getDailyRanking(const Call& call);
    Answer getPointsRanking(const Call& call);
    Answer getRatingRanking(const Call& call);
    Answer getGroups(const Call& call);
    Answer getGroupTable(const Call& call);
    Answer postGroup(const Call& call);
    Answer postJoinGroup(const Call& call);
    Answer postLeaveGroup(const Call& call);
    Answer postRemoveMember(const Call& call);
    Answer postChangeGroup(const Call& call);
    Answer postRenameMember(const Call& call);
    Answer postSet(const Call& call);
    Answer postSetLog(const Call& call);
    Answer postEraseSet(const Call& call);
    Answer getPage(const Call& call);
    Answer getHealth(const Call& call);

    ServiceOptions options_;
    Metrics& metrics_;
    RateLimiter requestsByAddress_;
    RateLimiter joinsByAddress_;
    RateLimiter guessesByAddress_;
    RateLimiter guessesByPlayer_;
    RateLimiter postsByPlayer_;
    RateLimiter searchesByPlayer_;
    DealPool pool_;

    // Each hands work only to those above it, and so stops before them.
    Committer committer_;
    WorkQueue deals_;
    WorkQueue hints_;
    WorkQueue requests_;
    RunReader runs_;
};

} // namespace orime::server
