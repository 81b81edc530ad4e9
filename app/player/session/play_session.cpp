#include "app/player/session/play_session.h"

#include "app/player/session/par_prover.h"

namespace orime {
namespace {

/// Only a shared puzzle of very many folds comes near it.
constexpr std::chrono::seconds kHintBudget(8);

} // namespace

PlaySession::PlaySession(Puzzle puzzle, Attempt attempt)
    : puzzle_(std::move(puzzle)), attempt_(std::move(attempt)) {
    if (puzzle_.par) {
        return;
    }
    parSearch_.run(
        [puzzle = puzzle_](const std::stop_token& stop) {
            return solve(puzzle, {.budget = ParProver::kBudget, .stop = stop});
        },
        [this](const SearchResult& found) {
            puzzle_.solution = found.folds;
            if (found.proven) {
                puzzle_.par = static_cast<int>(found.folds->size());
            }
            emit statusChanged();
        });
}

int PlaySession::par() const {
    if (puzzle_.par) {
        return *puzzle_.par;
    }
    const int recorded = static_cast<int>(puzzle_.solution.value().size());
    return attempt_.solved() ? std::min(recorded, score().folds) : recorded;
}

bool PlaySession::hintCostsStar() const {
    const auto starsAtPar = [this](int hints) { return Score{par(), hints}.stars(par()); };
    return !attempt_.hintIsFree() && starsAtPar(attempt_.hints() + 1) < starsAtPar(attempt_.hints());
}

void PlaySession::fold(Fold fold) {
    play(Move::folding(fold));
}

void PlaySession::undo() {
    if (!attempt_.folds().empty()) {
        play(Move::undo());
    }
}

void PlaySession::redo() {
    if (!attempt_.redoable().empty()) {
        fold(attempt_.redoable().front());
    }
}

void PlaySession::reset() {
    if (!attempt_.folds().empty()) {
        play(Move::reset());
    }
}

void PlaySession::goToStep(int folds) {
    for (int step = score().folds; step > folds; --step) {
        undo();
    }
    for (int step = score().folds; step < folds; ++step) {
        redo();
    }
}

void PlaySession::askHint() {
    if (!acceptsMoves() || search_.isRunning()) {
        return;
    }
    if (hint_) {
        emit hinted();
    } else {
        emit seekingHint();
        seekHint();
    }
}

void PlaySession::revealSolution() {
    if (puzzle_.solution && std::ssize(*puzzle_.solution) == par()) {
        emit solutionFound(*puzzle_.solution);
        return;
    }
    Puzzle won = puzzle_;
    won.solution = attempt_.folds();
    search_.run(
        [won](const std::stop_token& stop) { return solve(won, {.budget = kHintBudget, .stop = stop}); },
        [this](const SearchResult& found) { emit solutionFound(found.folds.value()); });
}

void PlaySession::seekHint() {
    search_.run(
        [puzzle = puzzle_, attempt = attempt_](const std::stop_token& stop) {
            return findHint(puzzle, attempt, {.budget = kHintBudget, .stop = stop});
        },
        [this](const std::optional<Hint>& found) {
            if (found) {
                showHint(*found);
            }
        });
}

void PlaySession::showHint(Hint hint) {
    if (!attempt_.hintIsFree()) {
        play(Move::hint());
    }
    hint_ = hint;
    emit hinted();
}

void PlaySession::adopt(Attempt attempt, std::optional<Hint> hint) {
    search_.cancel();
    attempt_ = std::move(attempt);
    hint_ = hint;
    emit replaced();
    if (hint_) {
        emit hinted();
    }
}

void PlaySession::setPause(const QString& reason) {
    pause_ = reason;
    emit statusChanged();
}

void PlaySession::play(Move move) {
    if (!acceptsMoves()) {
        return;
    }
    if (const auto refusal = attempt_.play(move)) {
        emit refused(*refusal);
        return;
    }
    search_.cancel();
    hint_.reset();
    emit moved(move);
}

} // namespace orime
