#include "app/player/session/pencil.h"

#include <algorithm>

#include "generator/modes/registry.h"

namespace orime {

Pencil::Pencil(GoalPtr goal) : goal_(std::move(goal)) {
    if (traitsOf(goal_->mode()).foldsToOutline()) {
        ghost_.emplace(*goal_);
    }
}

std::optional<Ghost> Pencil::ghostAfter(const Folds& made) const {
    const Folds& picked = notes_.ghost;
    auto done = std::ssize(picked);
    const auto isOnLine = [](Fold fold, Fold pick) { return fold.on(pick.side) == pick; };
    while (done > 0 && std::search(made.begin(), made.end(), picked.rbegin(), picked.rbegin() + done,
                                   isOnLine) == made.end()) {
        --done;
    }
    std::optional<Ghost> ghost = ghost_;
    for (; done > 0; --done) {
        ghost = ghost->undone();
    }
    return ghost;
}

void Pencil::pick(Fold line) {
    if (ghost_ && picks() < kMaxSolutionFolds && ghost_->allows(line)) {
        setGhost(ghost_->after(line));
    }
}

void Pencil::keepPicks(int count) {
    if (count >= 0 && count < picks()) {
        setGhost(Ghost::replay(*goal_, {notes_.ghost.begin(), notes_.ghost.begin() + count}));
    }
}

void Pencil::toggle(RowOrColumn line) {
    std::set<int>& marked = line.isRow ? notes_.markedRows : notes_.markedColumns;
    if (marked.erase(line.index) == 0) {
        marked.insert(line.index);
    }
    emit changed();
}

void Pencil::restore(const Notes& notes) {
    const QSignalBlocker quiet(this);
    keepPicks(0);
    notes_.markedRows = notes.markedRows;
    notes_.markedColumns = notes.markedColumns;
    for (const Fold line : notes.ghost) {
        pick(line);
    }
}

void Pencil::setGhost(Ghost ghost) {
    notes_.ghost = ghost.picks();
    ghost_ = std::move(ghost);
    emit changed();
}

} // namespace orime
