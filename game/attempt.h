#pragma once

#include <optional>
#include <vector>

#include "game/move.h"
#include "generator/puzzle/goal.h"

namespace orime {

/// One try at a puzzle. Its moves are its whole state: playing them again restores it, redo included.
class Attempt {
public:
    /// Hints taken in earlier attempts at this puzzle on this day are carried over.
    explicit Attempt(GoalPtr goal, int carriedHints = 0);

    /// Plays a whole log. Throws InputError, naming a move that is refused or that follows the win.
    static Attempt replay(GoalPtr goal, const Moves& moves, int carriedHints = 0);

    /// Makes and logs the move, unless it is a refused fold. The attempt must not be solved. A hint is
    /// counted and not searched for; every next-fold hint played counts, so ask hintIsFree() first. The
    /// last-fold hint is counted and logged only once.
    std::optional<Refusal> play(Move move);

    const GoalPtr& goal() const { return goal_; }
    const Position& position() const { return *positions_.back(); }

    /// The flat sheet, then the paper after each of folds().
    const std::vector<PositionPtr>& positions() const { return positions_; }

    /// The folds that are in the paper.
    const Folds& folds() const { return folds_; }

    /// The undone folds that redo would bring back, the next one first.
    const Folds& redoable() const { return redoable_; }

    const Moves& moves() const { return moves_; }

    /// The moves as a server wants them: the carried hints in front, and a last-fold hint as a plain one.
    Moves log() const;

    int carriedHints() const { return carriedHints_; }

    /// Carried hints included.
    int hints() const { return hints_; }

    /// A hint asked for again with no move between costs nothing, and is not played.
    bool hintIsFree() const;

    /// Once taken, the last-fold hint stays on show for the rest of the attempt, and is free.
    bool hasLastHint() const;

    bool solved() const { return solved_; }

private:
    void fold(Fold fold);
    void unfoldTo(std::size_t count);

    GoalPtr goal_;
    int carriedHints_;
    int hints_;
    bool solved_ = false;
    std::vector<PositionPtr> positions_;
    Folds folds_;
    Folds redoable_;
    Moves moves_;
};

} // namespace orime
