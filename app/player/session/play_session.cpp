#include "app/player/session/play_session.h"

#include <utility>

namespace orime {

PlaySession::PlaySession(Puzzle puzzle, Attempt attempt)
    : puzzle_(std::move(puzzle)), attempt_(std::move(attempt)) {
    if (attempt_.hasLastHint()) {
        PlaySession::seekLastFold();
    }
    if (puzzle_.par) {
        return;
    }
    parSearch_.run(puzzle_, [this](const Verdict& verdict) {
        puzzle_.solution = verdict.shortest;
        if (verdict.isProven) {
            puzzle_.par = verdict.folds();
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

int PlaySession::starsInReach(int moreHints) const {
    // By a win with the very next fold, or at par if that is further.
    const int folds = attempt_.solved() ? par() : std::max(par(), score().folds + 1);
    return Score{folds, attempt_.hints() + moreHints}.stars(par());
}

std::optional<int> PlaySession::priceOf(Aid aid) const {
    switch (aid) {
        case Aid::NextFold:
            return acceptsMoves() ? std::optional(hint_ || attempt_.hintIsFree() ? 0 : 1) : std::nullopt;
        case Aid::LastFold:
            return acceptsMoves() ? std::optional(lastFold_ || attempt_.hasLastHint() ? 0 : 1) : std::nullopt;
        case Aid::Solution:
            break;
    }
    return attempt_.solved() ? std::optional(0) : std::nullopt;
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

void PlaySession::ask(Aid aid) {
    if (!priceOf(aid)) {
        return;
    }
    if (aid == Aid::Solution) {
        revealSolution();
    } else if (aid == Aid::NextFold ? hint_.has_value() : lastFold_.has_value()) {
        emit hinted(aid);
    } else {
        emit seekingHint();
        aid == Aid::NextFold ? seekHint() : seekLastFold();
    }
}

void PlaySession::revealSolution() {
    if (puzzle_.solution && std::ssize(*puzzle_.solution) == par()) {
        emit solutionFound(*puzzle_.solution);
        return;
    }
    Puzzle won = puzzle_;
    won.solution = attempt_.folds();
    solutionSearch_.run(won, [this](const Verdict& verdict) { emit solutionFound(verdict.shortest); });
}

void PlaySession::seekHint() {
    hintSearch_.run(
        [puzzle = puzzle_, attempt = attempt_](const std::stop_token& stop) {
            return findHint(puzzle, attempt, {.budget = kHintBudget, .stop = stop});
        },
        [this](const std::optional<Hint>& found) {
            if (found) {
                showHint(*found);
            }
        });
}

void PlaySession::seekLastFold() {
    lastFoldSearch_.run(
        [puzzle = puzzle_](const std::stop_token& stop) {
            return findLastFold(puzzle, {.budget = kHintBudget, .stop = stop});
        },
        [this](const std::optional<LastFoldHint>& found) {
            if (found && acceptsMoves()) {
                showLastFold(*found);
            }
        });
}

void PlaySession::showLastFold(LastFoldHint last) {
    lastFold_ = std::move(last);
    if (!attempt_.hasLastHint()) {
        play(Move::lastHint());
    }
    emit hinted(Aid::LastFold);
}

void PlaySession::showHint(Hint hint) {
    if (!attempt_.hintIsFree()) {
        play(Move::hint());
    }
    hint_ = hint;
    emit hinted(Aid::NextFold);
}

void PlaySession::adopt(Attempt attempt, std::optional<Hint> hint, std::optional<LastFoldHint> last) {
    lastFold_ = std::move(last);
    hintSearch_.cancel();
    solutionSearch_.cancel();
    attempt_ = std::move(attempt);
    hint_ = hint;
    emit replaced();
    if (hint_) {
        emit hinted(Aid::NextFold);
    }
}

void PlaySession::setPause(const QString& reason) {
    pause_ = reason;
    emit statusChanged();
}

void PlaySession::setEarlierTries(int tries) {
    if (std::exchange(earlierTries_, tries) != tries) {
        emit statusChanged();
    }
}

void PlaySession::play(Move move) {
    if (!acceptsMoves()) {
        return;
    }
    if (const auto refusal = attempt_.play(move)) {
        emit refused(*refusal);
        return;
    }
    if (move != Move::lastHint()) {
        hintSearch_.cancel();
        hint_.reset();
    }
    emit moved(move);
}

} // namespace orime
