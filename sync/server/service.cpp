#include "sync/server/service.h"

#include <algorithm>
#include <charconv>
#include <tuple>
#include <vector>

#include <spdlog/spdlog.h>

#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "sync/server/page/page.h"
#include "sync/server/rules/dailies.h"
#include "sync/server/rules/ranked.h"
#include "sync/server/rules/sessions.h"

namespace orime::server {
namespace {

using namespace std::chrono_literals;
using protocol::Code;
using protocol::Problem;

// A class of 40 behind one address may join in the same second, each with 124 logs to send, and then make
// five moves a second each.
constexpr Rate kRequestsByAddress{6000, 5ms};
constexpr Rate kJoinsByAddress{200, 20s};
constexpr Rate kPostsByPlayer{300, 100ms};
constexpr Rate kSearchesByPlayer{60, 2s};

// Of codes. Each guess is charged, and refunded if it was right, so that past the limit
// a right one is refused like a wrong one.
constexpr Rate kGuessesByAddress{200, 20s};
constexpr Rate kGuessesByPlayer{10, 60s};

// Workers often wait for the database, so even a small machine has several.
constexpr unsigned kLeastWorkers = 4;
constexpr std::size_t kQueuedRequests = 1024;
constexpr std::size_t kQueuedDeals = 1024;
constexpr std::size_t kQueuedHints = 64;

int numberIn(const Request& request, const std::string& name, int fallback, int most) {
    const std::optional<std::string> text = request.parameter(name);
    if (!text) {
        return fallback;
    }
    int number = 0;
    const char* end = text->data() + text->size();
    const auto [stopped, failure] = std::from_chars(text->data(), end, number);
    if (failure != std::errc() || stopped != end || number < 0 || number > most) {
        throw InputError(name + " must be from 0 to " + std::to_string(most));
    }
    return number;
}

View viewOf(Store& store, const Request& request) {
    return {numberIn(request, "limit", protocol::kDefaultLimit, protocol::kMaxLimit),
            numberIn(request, "offset", 0, protocol::kMaxOffset), viewerOf(store, request)};
}

} // namespace

Service::Service(ServiceOptions options, Metrics& metrics)
    : options_(std::move(options)),
      metrics_(metrics),
      requestsByAddress_(kRequestsByAddress, "requests from this address"),
      joinsByAddress_(kJoinsByAddress, "new players from this address"),
      guessesByAddress_(kGuessesByAddress, "wrong codes from this address"),
      guessesByPlayer_(kGuessesByPlayer, "wrong codes from this player"),
      postsByPlayer_(kPostsByPlayer, "requests from this player"),
      searchesByPlayer_(kSearchesByPlayer, "hints and deals for this player"),
      committer_(options_.database),
      deals_(options_.database, 2, kQueuedDeals),
      hints_(options_.database, 1, kQueuedHints),
      requests_(options_.database,
                static_cast<int>(std::max(kLeastWorkers, std::thread::hardware_concurrency())),
                kQueuedRequests),
      runs_(options_.database, [this] { return today(); }) {
    metrics.watch("orime_queued_requests", "Waiting for a worker",
                  [this] { return runs_.waiting() + requests_.waiting(); });
    metrics.watch("orime_queued_hints", "Waiting for a search", [this] { return hints_.waiting(); });
    metrics.watch("orime_queued_deals", "Waiting for a puzzle", [this] { return deals_.waiting(); });
    metrics.watch("orime_queued_changes", "Waiting for a commit", [this] { return committer_.waiting(); });
    metrics.watch("orime_commits_total", "Transactions committed", [this] { return committer_.commits(); });
    metrics.watch("orime_changes_total", "Requests in them", [this] { return committer_.changes(); });
}

void Service::handle(Request request, Reply reply) {
    try {
        charge(requestsByAddress_, request.source);
        const Route& route = routeOf(request);
        const Reply answer = recorded(std::string(route.method) + " " + std::string(route.path), reply);
        if (route.path == protocol::kRunPath && request.credential()) {
            std::string hash = credentialHashOf(request);
            runs_.push(std::move(hash),
                       std::bind_front(&Service::enqueue, this, std::cref(route), std::move(request)),
                       answer);
        } else {
            enqueue(route, std::move(request), std::nullopt, answer);
        }
    } catch (const Problem& problem) {
        Response response = responseTo(problem);
        if (problem.code() == Code::WrongMethod) {
            response.headers.emplace_back("Allow", problem.what());
        }
        recorded("none", std::move(reply))(std::move(response));
    }
}

void Service::enqueue(const Route& route, Request request, std::optional<FoundRun> run, Reply reply) {
    requests_.push(
        [this, &route, asked = std::move(request), found = std::move(run)](Store& store, const Reply& answer,
                                                                           const std::stop_token& /*stop*/) {
            if (Answer result = (this->*route.answer)({store, asked, answer, found})) {
                replyOrCommit(std::move(*result), answer);
            }
        },
        std::move(reply));
}

/// The log and the metrics name the route, and nothing that the client wrote.
Reply Service::recorded(std::string route, Reply reply) {
    return [this, name = std::move(route), send = std::move(reply),
            began = std::chrono::steady_clock::now()](Response response) {
        const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;
        spdlog::debug("{} {} {:.1f} ms", name, response.status, took.count());
        metrics_.record(name, response.status, took);
        send(std::move(response));
    };
}

void Service::replyOrCommit(ResponseOrChange result, const Reply& reply) {
    if (auto* change = std::get_if<Change>(&result)) {
        committer_.push(std::move(*change), reply);
    } else {
        reply(std::get<Response>(std::move(result)));
    }
}

bool Service::Route::covers(std::string_view asked) const {
    return path.size() > 1 && path.ends_with('/') ? asked.starts_with(path) : asked == path;
}

const Service::Route& Service::routeOf(const Request& request) {
    static constexpr std::array routes{
        Route{"GET", protocol::kServerPath, &Service::getServer},
        Route{"POST", protocol::kSessionsPath, &Service::postSession},
        Route{"POST", protocol::kLogsPath, &Service::postLog},
        Route{"GET", protocol::kRunPath, &Service::getRun},
        Route{"POST", protocol::kRunPath, &Service::postRun},
        Route{"POST", protocol::kForgetPath, &Service::postForget},
        Route{"GET", protocol::kDailyRankingPath, &Service::getDailyRanking},
        Route{"GET", protocol::kPointsRankingPath, &Service::getPointsRanking},
        Route{"GET", protocol::kRatingRankingPath, &Service::getRatingRanking},
        Route{"GET", protocol::kGroupsPath, &Service::getGroups},
        Route{"POST", protocol::kGroupsPath, &Service::postGroup},
        Route{"POST", protocol::kJoinGroupPath, &Service::postJoinGroup},
        Route{"POST", protocol::kLeaveGroupPath, &Service::postLeaveGroup},
        Route{"POST", protocol::kRemoveMemberPath, &Service::postRemoveMember},
        Route{"POST", protocol::kChangeGroupPath, &Service::postChangeGroup},
        Route{"POST", protocol::kRenameMemberPath, &Service::postRenameMember},
        Route{"GET", protocol::kGroupTablesPath, &Service::getGroupTable},
        Route{"POST", protocol::kSetsPath, &Service::postSet},
        Route{"POST", protocol::kSetLogPath, &Service::postSetLog},
        Route{"POST", protocol::kEraseSetPath, &Service::postEraseSet},
        Route{"GET", "/", &Service::getPage},
        Route{"GET", "/healthz", &Service::getHealth},
    };
    // A path that has routes of its own is not also below another's.
    const bool isNamed = std::ranges::find(routes, request.path(), &Route::path) != routes.end();
    std::string allowed;
    for (const Route& route : routes) {
        if (isNamed ? route.path == request.path() : route.covers(request.path())) {
            if (route.method == request.method) {
                return route;
            }
            allowed.append(allowed.empty() ? "" : ", ")
                .append(route.method == "GET" ? "GET, HEAD" : route.method);
        }
    }
    // The detail of a wrong method is the list of the right ones, as the Allow header has it.
    throw allowed.empty() ? Problem(Code::NotFound, "there is nothing at this path")
                          : Problem(Code::WrongMethod, allowed);
}

void Service::charge(RateLimiter& limiter, const std::string& key) const {
    if (options_.limitsRates) {
        limiter.charge(key);
    }
}

Player Service::signer(const Call& call) {
    Player player = authenticate(call.store, call.request);
    charge(postsByPlayer_, player.id);
    return player;
}

void Service::admitNewPlayer(const Call& call, const protocol::JoinRequest& join) {
    const std::string& source = call.request.source;
    if (const std::string wanted = call.store.setting(Setting::JoinCodeHash); !wanted.empty()) {
        if (!join.joinCode) {
            throw Problem(Code::BadJoinCode, "this server takes new players only with its join code");
        }
        charge(guessesByAddress_, source);
        if (hashOfJoinCode(*join.joinCode) != wanted) {
            throw Problem(Code::BadJoinCode, "that is not this server's join code");
        }
        guessesByAddress_.refund(source);
    }
    charge(joinsByAddress_, source);
}

Service::Answer Service::getServer(const Call& call) {
    const protocol::ServerInfo info{.name = call.store.setting(Setting::Title),
                                    .modes = {kModes.begin(), kModes.end()},
                                    .features = {protocol::kLastHintFeature, protocol::kRatingFeature,
                                                 protocol::kGroupsFeature, protocol::kSetsFeature},
                                    .needsJoinCode = !call.store.setting(Setting::JoinCodeHash).empty()};
    return Response{200, info.encode()};
}

Service::Answer Service::postSession(const Call& call) {
    return openSession(call.store, call.request,
                       [&](const protocol::JoinRequest& join, const std::optional<Player>& known) {
                           known ? charge(postsByPlayer_, known->id) : admitNewPlayer(call, join);
                       });
}

Service::Answer Service::postLog(const Call& call) {
    return acceptLog(signer(call), call.request, options_.clock());
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the routes hold members of one type
Service::Answer Service::getRun(const Call& call) {
    authenticate(call.run, call.request);
    return Response{200, stateOf(call.run->run()).encode()};
}

Service::Answer Service::postRun(const Call& call) {
    const Player player = authenticate(call.run, call.request);
    const Date date = call.run->today;
    charge(postsByPlayer_, player.id);
    const auto asked = protocol::RunRequest::parse(call.request.body);
    checkNamed(player, asked.player);
    const bool isDeal = std::holds_alternative<protocol::Next>(asked.move);
    const bool isSlow = isDeal || std::get<Move>(asked.move) == Move::hint();
    if (!isSlow) {
        return playRanked(call.store, pool_, player, call.run->run(), asked, date, {});
    }
    charge(searchesByPlayer_, player.id);
    // The run is read again after the wait, so that a copy of a request that has been met costs no search.
    const auto search = [this, asker = player, asked, date](Store& store, const Reply& reply,
                                                            const std::stop_token& stop) {
        replyOrCommit(playRanked(store, pool_, asker, store.runOf(asker, date), asked, date, stop), reply);
    };
    (isDeal ? deals_ : hints_).push(search, call.reply);
    return std::nullopt;
}

Service::Answer Service::postForget(const Call& call) {
    const Player player = signedBody<protocol::ForgetRequest>(call).first;
    return changeFor(player, [player](Store& store) {
        store.erase(player);
        return Response{204};
    });
}

Service::Answer Service::getDailyRanking(const Call& call) {
    const std::vector<std::string> steps = call.request.stepsBelow(protocol::kDailyRankingPath);
    if (steps.size() != 2) {
        throw Problem(Code::NotFound, "a daily's ranking is at DATE/MODE");
    }
    const protocol::Ranking ranking =
        dailyRanking(call.store, parseDate(steps[0]), parseMode(steps[1]), viewOf(call.store, call.request));
    return Response{200, ranking.encode()};
}

Service::Answer Service::getPointsRanking(const Call& call) {
    const Mode mode = parseMode(call.request.path().substr(protocol::kPointsRankingPath.size()));
    const std::string period = call.request.parameter("period").value_or("week");
    if (period != "week" && period != "all") {
        throw InputError("period must be week or all");
    }
    const auto week = period == "week" ? std::optional(protocol::weekOf(today())) : std::nullopt;
    return Response{200, call.store.pointsRanking(mode, week, viewOf(call.store, call.request)).encode()};
}

Service::Answer Service::getRatingRanking(const Call& call) {
    const Mode mode = parseMode(call.request.path().substr(protocol::kRatingRankingPath.size()));
    return Response{200, call.store.ratingRanking(mode, viewOf(call.store, call.request)).encode()};
}

// NOLINTNEXTLINE(readability-make-member-function-const): the routes hold members of one type
Service::Answer Service::getPage(const Call& call) {
    const protocol::Time now = options_.clock();
    const PageView view{call.request.dateOr(protocol::utcDate(now)),
                        call.request.parameter("table").value_or(""),
                        numberIn(call.request, "offset", 0, protocol::kMaxOffset)};
    return rankingsPage(call.store, options_.address, view, now);
}

/// It goes the whole way of a player's move, through a worker and the committer to the disk.
Service::Answer Service::getHealth(const Call& /*call*/) {
    return Change{.apply = [](Store& store) {
        store.rehearseWrite();
        return Response{200, "ok\n", "text/plain"};
    }};
}

} // namespace orime::server
