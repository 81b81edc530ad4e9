#include "app/player/session/play_session.h"

#include <utility>

namespace orime {

PlaySession::PlaySession(Puzzle puzzle, Attempt attempt)
    : puzzle_(std::move(puzzle)), attempt_(std::move(attempt)) {
    recallHints();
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
    const Folds& made = attempt_.folds();
    const int left = par() - score().folds;
    if (attempt_.solved() && left >= 0) {
        emit solutionFound(made, 0);
        return;
    }
    if (made.empty() || left <= 0) {
        revealShortest();
        return;
    }
    setPause(tr("Looking for a way on from your paper…"));
    finishSearch_.run(
        [position = attempt_.positions().back(), left](const std::stop_token& stop) {
            return position->shortestFinish({.maxFolds = left, .budget = kHintBudget, .stop = stop});
        },
        [this, made](const SearchResult& finish) {
            setPause({});
            if (!finish.folds) {
                revealShortest();
                return;
            }
            Folds whole = made;
            whole.insert(whole.end(), finish.folds->begin(), finish.folds->end());
            emit solutionFound(whole, static_cast<int>(made.size()));
        });
}

void PlaySession::revealShortest() {
    if (puzzle_.solution && std::ssize(*puzzle_.solution) == par()) {
        emit solutionFound(*puzzle_.solution, 0);
        return;
    }
    Puzzle won = puzzle_;
    won.solution = attempt_.folds();
    solutionSearch_.run(won, [this](const Verdict& verdict) { emit solutionFound(verdict.shortest, 0); });
}

void PlaySession::recallHints() {
    if (attempt_.hasLastHint() && !lastFold_) {
        PlaySession::seekLastFold();
    }
    if (attempt_.hints() == attempt_.carriedHints()) {
        return;
    }
    hintSearch_.run(
        [puzzle = puzzle_, attempt = attempt_](const std::stop_token& stop) {
            return findStandingHint(puzzle, attempt, {.budget = kHintBudget, .stop = stop});
        },
        [this](const std::optional<Hint>& standing) {
            hint_ = standing;
            emit statusChanged();
        });
}

void PlaySession::seekHint() {
    // One that was paid for may not have been recalled yet.
    hintSearch_.run(
        [puzzle = puzzle_, attempt = attempt_](const std::stop_token& stop) {
            const SearchLimits limits{.budget = kHintBudget, .stop = stop};
            const std::optional<Hint> standing = findStandingHint(puzzle, attempt, limits);
            return std::pair(standing, standing ? std::nullopt : findHint(puzzle, attempt, limits));
        },
        [this](const std::pair<std::optional<Hint>, std::optional<Hint>>& found) {
            if (const auto& [standing, fresh] = found; standing) {
                hint_ = standing;
                emit hinted(Aid::NextFold);
            } else if (fresh && acceptsMoves()) {
                showHint(*fresh);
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

void PlaySession::resume(Attempt attempt) {
    const std::optional<LastFoldHint> last = attempt.hasLastHint() ? lastFold_ : std::nullopt;
    adopt(std::move(attempt), std::nullopt, last);
    recallHints();
}

void PlaySession::setPause(const QString& reason) {
    pause_ = reason;
    emit statusChanged();
}

void PlaySession::abandon(const QString& reason) {
    finishSearch_.cancel();
    setPause(reason);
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
    const int foldsBefore = score().folds;
    if (const auto refusal = attempt_.play(move)) {
        emit refused(*refusal);
        return;
    }
    if (move != Move::lastHint()) {
        hintSearch_.cancel();
    }
    if (hint_) {
        hint_ = hintAfter(*hint_, move, foldsBefore);
    }
    emit moved(move);
}

} // namespace orime
