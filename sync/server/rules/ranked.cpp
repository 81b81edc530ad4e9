#include "sync/server/rules/ranked.h"

#include <nlohmann/json.hpp>

#include "geometry/notation.h"
#include "sync/protocol/days.h"

namespace orime::server {
namespace {

using protocol::Code;
using protocol::kScoringPars;
using protocol::Problem;
using protocol::RankedPuzzle;

/// Past it, a hint leads back along the dealt solution.
constexpr std::chrono::seconds kHintBudget{3};

void dealNext(Run& run, Mode mode, DealPool& pool, Date today, const std::stop_token& stop) {
    const std::size_t earlier = run.state.dealtToday[mode]++;
    // Practice goes round the same pars again.
    const int par = kScoringPars[earlier % kScoringPars.size()];
    const Puzzle dealt = pool.take(mode, par, stop);
    run.solution = dealt.solution.value();
    run.week = earlier < kScoringPars.size() ? std::optional(protocol::weekOf(today)) : std::nullopt;
    run.state.puzzle = RankedPuzzle{dealt.goal, par, run.week.has_value()};
}

/// Gives the points that the move earns.
int makeMove(Run& run, Move move, const std::stop_token& stop) {
    if (!run.state.puzzle) {
        throw Problem(Code::IllegalMove, "no puzzle has been dealt; send next");
    }
    RankedPuzzle& puzzle = *run.state.puzzle;
    Attempt attempt = puzzle.attempt();
    if (attempt.solved()) {
        throw Problem(Code::IllegalMove, "the attempt ended at the win; send next");
    }
    if (move == Move::hint() && puzzle.hint) {
        return 0;
    }
    if (move == Move::lastHint()) {
        puzzle.hints += puzzle.last ? 0 : 1;
        puzzle.last = encodeLastFold(*puzzle.goal, run.solution).dump();
        return 0;
    }
    if (const std::optional<Refusal> refusal = attempt.play(move)) {
        throw Problem(Code::IllegalMove, refusalError(puzzle.folds.size(), move.fold, *refusal).what());
    }
    puzzle.folds = attempt.folds();
    puzzle.hints = attempt.hints();
    puzzle.hint.reset();
    if (move == Move::hint()) {
        puzzle.hint =
            findHint({puzzle.goal, run.solution, puzzle.par}, attempt, {.budget = kHintBudget, .stop = stop});
    }
    return attempt.solved() && puzzle.scores ? puzzle.score().points(puzzle.par) : 0;
}

Response conflict(const Run& run) {
    return {statusOf(Code::StaleRevision), run.state.encodeAsConflict(), kProblemType};
}

} // namespace

Outcome playRanked(Store& store, DealPool& pool, const Player& player, const protocol::RunRequest& request,
                   Date today, const std::stop_token& stop) {
    Run run = store.runOf(player, today);
    if (run.state.revision != request.revision) {
        return conflict(run);
    }
    const auto* next = std::get_if<protocol::Next>(&request.move);
    int earned = 0;
    if (next != nullptr) {
        dealNext(run, next->mode, pool, today, stop);
    } else {
        earned = makeMove(run, std::get<Move>(request.move), stop);
    }
    ++run.state.revision;
    run.state.points += earned;

    const bool isDeal = next != nullptr;
    const auto apply = [=, answer = run.state.encode()](Store& writer) {
        if (!writer.advanceRun(player, run)) {
            return conflict(writer.runOf(player, today));
        }
        const Mode mode = run.state.puzzle->goal->mode();
        if (isDeal) {
            writer.putDealt(player, mode, today, run.state.dealtToday.at(mode));
        }
        if (earned > 0) {
            writer.addPoints(player, mode, run.week.value(), earned);
        }
        return Response{200, answer};
    };
    return Change{player.publicKey, apply};
}

} // namespace orime::server
