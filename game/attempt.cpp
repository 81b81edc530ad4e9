#include "game/attempt.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {

Attempt::Attempt(GoalPtr goal, int carriedHints)
    : goal_(std::move(goal)), carriedHints_(carriedHints), hints_(carriedHints), positions_{goal_->start()} {}

Attempt Attempt::replay(GoalPtr goal, const Moves& moves, int carriedHints) {
    Attempt attempt(std::move(goal), carriedHints);
    for (const Move move : moves) {
        const auto error = [&](const ErrorText& cause) {
            return InputError("move " + std::to_string(attempt.moves_.size() + 1) + ", " + toString(move),
                              cause);
        };
        if (attempt.solved()) {
            throw error("the attempt ended at the win");
        }
        if (const auto refusal = attempt.play(move)) {
            throw error(explain(*refusal));
        }
    }
    return attempt;
}

std::optional<Refusal> Attempt::play(Move move) {
    if (solved_) {
        throw std::logic_error("a move after the win");
    }
    switch (move.kind) {
        case Move::Kind::Fold:
            if (const auto refusal = position().refusal(move.fold)) {
                return refusal;
            }
            fold(move.fold);
            break;
        case Move::Kind::Undo:
            unfoldTo(folds_.empty() ? 0 : folds_.size() - 1);
            break;
        case Move::Kind::Reset:
            unfoldTo(0);
            break;
        case Move::Kind::Hint:
            ++hints_;
            break;
        case Move::Kind::LastHint:
            if (hasLastHint()) {
                return std::nullopt;
            }
            ++hints_;
            break;
    }
    moves_.push_back(move);
    return std::nullopt;
}

Moves Attempt::log() const {
    Moves log(carriedHints_, Move::hint());
    std::ranges::replace_copy(moves_, std::back_inserter(log), Move::lastHint(), Move::hint());
    return log;
}

bool Attempt::hintIsFree() const {
    // Looking at the last fold leaves the paper as it was, and so the next fold too.
    const auto latest =
        std::find_if(moves_.rbegin(), moves_.rend(), [](Move move) { return move != Move::lastHint(); });
    return latest != moves_.rend() && *latest == Move::hint();
}

bool Attempt::hasLastHint() const {
    return std::ranges::find(moves_, Move::lastHint()) != moves_.end();
}

void Attempt::fold(Fold fold) {
    positions_.push_back(position().after(fold));
    folds_.push_back(fold);
    solved_ = position().solved();
    if (!redoable_.empty() && redoable_.front() == fold) {
        redoable_.erase(redoable_.begin());
    } else {
        redoable_.clear();
    }
}

void Attempt::unfoldTo(std::size_t count) {
    redoable_.insert(redoable_.begin(), folds_.begin() + static_cast<std::ptrdiff_t>(count), folds_.end());
    folds_.resize(count);
    positions_.resize(count + 1);
}

} // namespace orime
