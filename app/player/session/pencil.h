#pragma once

#include <QObject>

#include "app/player/records/notes.h"
#include "game/ghost.h"

namespace orime {

/// A row or a column of a grid, by its place on the board.
struct RowOrColumn {
    bool isRow = false;
    int index = 0;

    bool operator==(const RowOrColumn&) const = default;
};

/// What a player sketches beside an attempt: the ghost of the unfolded target, or marks on a grid. It knows
/// only the target, so it is free, and is never logged.
class Pencil : public QObject {
    Q_OBJECT

public:
    /// Shorter puzzles are taken in at a glance, and a newcomer's first screens stay bare.
    static constexpr int kLeastPar = 3;

    explicit Pencil(GoalPtr goal);

    /// Nothing where the target does not lie on the guide.
    const std::optional<Ghost>& ghost() const { return ghost_; }
    /// The ghost less the picks that these folds have carried out, which is where the paper
    /// must fit next.
    std::optional<Ghost> ghostAfter(const Folds& made) const;
    /// A pick that the ghost does not allow is ignored.
    void pick(Fold line);
    /// Takes back all but that many.
    void keepPicks(int count);
    int picks() const { return static_cast<int>(notes_.ghost.size()); }

    void toggle(RowOrColumn line);

    const Notes& notes() const { return notes_; }
    /// As far as they make sense for this target.
    void restore(const Notes& notes);

signals:
    void changed();

private:
    void setGhost(Ghost ghost);

    GoalPtr goal_;
    std::optional<Ghost> ghost_;
    Notes notes_;
};

} // namespace orime
