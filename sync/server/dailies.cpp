#include "sync/server/dailies.h"

#include <algorithm>

#include "sync/server/sessions.h"

namespace orime::server {
namespace {

using protocol::Code;
using protocol::Problem;

void checkDate(Date date, protocol::Time now) {
    if (date > protocol::newestDate(now)) {
        throw Problem(Code::DateTooEarly, toString(date) + " has not begun anywhere");
    }
    if (date < protocol::oldestDate(now)) {
        throw Problem(Code::DateTooOld, toString(date) + " is over " +
                                            std::to_string(protocol::kMaxLogAge.count()) + " days ago");
    }
}

Attempt replayOn(const GoalPtr& goal, const Moves& moves) {
    try {
        return Attempt::replay(goal, moves);
    } catch (const InputError& error) {
        throw Problem(Code::IllegalMove, error.what());
    }
}

} // namespace

Score judge(const protocol::LogRequest& log) {
    const Attempt attempt = replayOn(dailyPuzzle(log.date, log.mode).goal, log.moves);
    if (!attempt.solved()) {
        throw Problem(Code::NotWon, "the moves do not reach the target");
    }
    return {static_cast<int>(attempt.folds().size()), attempt.hints()};
}

Response acceptLog(Store& store, const Player& player, const Request& request, protocol::Time now) {
    const auto log = protocol::LogRequest::parse(request.body);
    checkNamed(player, log.player);
    checkDate(log.date, now);
    Score score = judge(log);

    bool isBetter = false;
    protocol::Ranking ranking;
    store.writeFor(player, [&] {
        const std::optional<Score> standing = store.dailyScore(player, log.date, log.mode);
        // A hint once seen cannot be unseen by sending a log without it.
        score.hints = std::max(score.hints, standing.value_or(Score{}).hints);
        isBetter = !standing || score.ranksAbove(*standing);
        if (isBetter) {
            store.putDaily(player, {log.date, log.mode, score, request.body, request.signature});
        }
        ranking = store.dailyRanking(log.date, log.mode, {.viewer = player});
    });
    const protocol::Entry& you = ranking.you.value();
    const int stars = you.score.stars(dailyPuzzle(log.date, log.mode).par.value());
    return {isBetter ? 201 : 200, protocol::Standing{you.score, stars, you.rank, ranking.players}.encode()};
}

protocol::Ranking dailyRanking(Store& store, Date date, Mode mode, const View& view) {
    protocol::Ranking ranking = store.dailyRanking(date, mode, view);
    ranking.par = dailyPuzzle(date, mode).par.value();
    return ranking;
}

} // namespace orime::server
