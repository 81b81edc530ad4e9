#include "sync/server/rules/dailies.h"

#include <algorithm>

#include "game/tries.h"
#include "geometry/input_error.h"
#include "sync/server/rules/sessions.h"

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

Score scoreOn(const GoalPtr& goal, const Moves& moves) {
    const Attempt attempt = replayOn(goal, moves);
    if (!attempt.solved()) {
        throw Problem(Code::NotWon, "the moves do not reach the target");
    }
    return {static_cast<int>(attempt.folds().size()), attempt.hints()};
}

Response keepIfBest(const Player& player, DailyRecord record, int par, Store& store) {
    const std::optional<Score> standing = store.dailyScore(player, record.date, record.mode);
    // A hint once seen cannot be unseen by sending a log without it.
    record.score.hints = std::max(record.score.hints, standing.value_or(Score{}).hints);
    const bool isBetter = !standing || record.score.ranksAbove(*standing);
    if (isBetter) {
        store.putDaily(player, record);
    }
    const protocol::Ranking ranking = store.dailyRanking(record.date, record.mode, {.viewer = player});
    const protocol::Entry& you = ranking.you.value();
    return {isBetter ? 201 : 200,
            protocol::Standing{you.score, you.score.stars(par), you.rank, ranking.players}.encode()};
}

} // namespace

Attempt replayOn(const GoalPtr& goal, const Moves& moves) {
    try {
        return Attempt::replay(goal, moves);
    } catch (const InputError& error) {
        throw Problem(Code::IllegalMove, error.what());
    }
}

Score judge(const protocol::LogRequest& log) {
    return scoreOn(dailyPuzzle(log.date, log.mode).goal, log.moves);
}

Change acceptLog(const Player& player, const Request& request, protocol::Time now) {
    const auto log = protocol::LogRequest::parse(request.body);
    checkNamed(player, log.player);
    checkDate(log.date, now);
    const Puzzle puzzle = dailyPuzzle(log.date, log.mode);
    const DailyRecord record{log.date,           log.mode,     scoreOn(puzzle.goal, log.moves),
                             triesOf(log.moves), request.body, request.signature};
    return changeFor(player, std::bind_front(keepIfBest, player, record, puzzle.par.value()));
}

protocol::Ranking dailyRanking(Store& store, Date date, Mode mode, const View& view) {
    protocol::Ranking ranking = store.dailyRanking(date, mode, view);
    ranking.par = dailyPuzzle(date, mode).par.value();
    return ranking;
}

} // namespace orime::server
