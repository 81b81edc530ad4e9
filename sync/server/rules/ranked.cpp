#include "sync/server/rules/ranked.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "geometry/notation.h"
#include "sync/protocol/days.h"
#include "sync/server/rules/bands.h"

namespace orime::server {
namespace {

using protocol::Code;
using protocol::kScoringPars;
using protocol::Problem;
using protocol::RankedPuzzle;

/// Past it, a hint leads back along the dealt solution.
constexpr std::chrono::seconds kHintBudget{3};

/// How many of a player's deals in one mode are kept from coming again.
constexpr std::size_t kDealsRemembered = 100;

/// A puzzle that has just been won or skipped.
struct Game {
    Mode mode{};
    int par = 0;
    double outcome = kGivenUp;
    Rating before; ///< the player's
    Rating after;
};

/// What one request has done to a run, and is still to be stored.
struct Turn {
    Run run;
    std::optional<Game> game;
    int earned = 0;
    std::vector<std::string> recent; ///< after a deal, and only then: the mode's likenesses, newest first

    bool isDeal() const { return !recent.empty(); }
};

/// The player meets the band as it is now. The game joins the band's period at the commit, so that none of
/// the games that end together is lost.
void endGame(Store& store, Turn& turn, double outcome) {
    const RankedPuzzle& puzzle = turn.run.state.puzzle.value();
    const Mode mode = puzzle.goal->mode();
    Rating& rating = turn.run.ratings[mode];
    const Rating after = afterPuzzle({rating, store.bandsOf(mode)(puzzle.par)}, outcome).player;
    turn.game = Game{mode, puzzle.par, outcome, rating, after};
    rating = after;
}

void skipOpenPuzzle(Store& store, Turn& turn) {
    if (turn.run.state.hasOpenPuzzle()) {
        endGame(store, turn, kGivenUp);
        turn.run.skipped = turn.run.solution;
    }
}

void dealNext(Store& store, DealPool& pool, Turn& turn, FreshRequest request, const std::stop_token& stop) {
    Run& run = turn.run;
    const std::size_t earlier = run.state.dealtToday[request.mode]++;
    const bool scores = earlier < kScoringPars.size();
    request.par =
        scores ? kScoringPars[earlier] : nearestPar(run.ratings[request.mode], store.bandsOf(request.mode));
    const Puzzle dealt = pool.take(request, stop);
    run.solution = dealt.solution.value();
    run.week = scores ? std::optional(protocol::weekOf(request.today)) : std::nullopt;
    run.state.puzzle = RankedPuzzle{.goal = dealt.goal, .par = request.par, .scores = scores, .tries = 0};

    const std::string likeness = dealt.goal->likeness();
    turn.recent = std::move(request.recent);
    std::erase(turn.recent, likeness);
    turn.recent.insert(turn.recent.begin(), likeness);
    turn.recent.resize(std::min(turn.recent.size(), kDealsRemembered));
}

/// True if it wins.
bool makeMove(Run& run, Move move, const std::stop_token& stop) {
    if (!run.state.puzzle) {
        throw Problem(Code::IllegalMove, "no puzzle has been dealt; send next");
    }
    RankedPuzzle& puzzle = *run.state.puzzle;
    Attempt attempt = puzzle.attempt();
    if (attempt.solved()) {
        throw Problem(Code::IllegalMove, "the attempt ended at the win; send next");
    }
    if (move == Move::hint() && puzzle.hint) {
        return false;
    }
    if (move == Move::lastHint()) {
        puzzle.hints += puzzle.last ? 0 : 1;
        puzzle.last = encodeLastFold(*puzzle.goal, run.solution).dump();
        return false;
    }
    if (const std::optional<Refusal> refusal = attempt.play(move)) {
        throw Problem(Code::IllegalMove, refusalError(puzzle.folds.size(), move.fold, *refusal).what());
    }
    if (puzzle.hint) {
        puzzle.hint = hintAfter(*puzzle.hint, move, puzzle.score().folds);
    }
    puzzle.folds = attempt.folds();
    puzzle.hints = attempt.hints();
    puzzle.tries += move.kind == Move::Kind::Fold ? 1 : 0;
    if (move == Move::hint()) {
        puzzle.hint =
            findHint({puzzle.goal, run.solution, puzzle.par}, attempt, {.budget = kHintBudget, .stop = stop});
    }
    return attempt.solved();
}

void scoreWin(Store& store, Turn& turn) {
    const RankedPuzzle& puzzle = turn.run.state.puzzle.value();
    endGame(store, turn, outcomeOf(puzzle.score(), puzzle.tries, puzzle.par));
    turn.earned = puzzle.scores ? puzzle.score().points(puzzle.par) : 0;
    turn.run.state.points += turn.earned;
}

MoveRecord recordOf(const Player& player, const Run& run) {
    return {player.id, run.state.revision, run.state.puzzle.value()};
}

/// False, with nothing changed, if another request has got in between.
bool keep(Store& store, const Player& player, const Turn& turn, Date today) {
    const bool isStored = turn.isDeal() ? store.putDeal(player, turn.run, today, turn.recent)
                                        : !store.putMoves({recordOf(player, turn.run)}).empty();
    if (!isStored) {
        return false;
    }
    if (const std::optional<Game>& game = turn.game) {
        store.putRating(player, game->mode, game->after);
        store.changeBand(game->mode, game->par, player, [&](RatedBand band) {
            return afterGame(std::move(band), player.id, game->before, game->outcome);
        });
        if (turn.earned > 0) {
            store.addPoints(player, game->mode, turn.run.week.value(), turn.earned);
        }
    }
    return true;
}

/// A `next` that is sent again, because its answer was lost, is told the skipped solution too.
protocol::RunState stateFor(const protocol::RunRequest& request, const Run& run) {
    protocol::RunState state = stateOf(run);
    if (std::holds_alternative<protocol::Next>(request.move) && request.revision == state.revision - 1) {
        state.skipped = run.skipped;
    }
    return state;
}

Response conflict(const protocol::RunRequest& request, const Run& run) {
    return {statusOf(Code::StaleRevision), stateFor(request, run).encodeAsConflict(), kProblemType};
}

} // namespace

protocol::RunState stateOf(const Run& run) {
    protocol::RunState state = run.state;
    for (const Mode mode : kModes) {
        const Rating rating = run.ratings.contains(mode) ? run.ratings.at(mode) : Rating();
        state.ratings[mode] = {rating.rounded(), static_cast<int>(std::lround(rating.deviation)),
                               rating.games};
    }
    return state;
}

ResponseOrChange playRanked(Store& store, DealPool& pool, const Player& player, Run run,
                            const protocol::RunRequest& request, Date today, const std::stop_token& stop) {
    Turn turn{std::move(run)};
    if (turn.run.state.revision != request.revision) {
        return conflict(request, turn.run);
    }
    ++turn.run.state.revision;
    turn.run.skipped.reset();
    if (const auto* next = std::get_if<protocol::Next>(&request.move)) {
        skipOpenPuzzle(store, turn);
        dealNext(store, pool, turn,
                 {.mode = next->mode, .today = today, .recent = store.recentDeals(player, next->mode)}, stop);
    } else if (makeMove(turn.run, std::get<Move>(request.move), stop)) {
        scoreWin(store, turn);
    }
    const Response answer{200, stateFor(request, turn.run).encode()};
    Change change{player.publicKey, [=](Store& writer) {
                      return keep(writer, player, turn, today)
                                 ? answer
                                 : conflict(request, writer.runOf(player, today));
                  }};
    if (!turn.isDeal() && !turn.game) {
        change.plain = PlainMove{recordOf(player, turn.run), answer};
    }
    return change;
}

} // namespace orime::server
