#pragma once

#include <QCoreApplication>
#include <QString>

#include "app/ui/board/gesture.h"
#include "game/attempt.h"

namespace orime {

/// Folds and paper in the player's language, for the board's caption and for screen readers.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    static QString of(Fold fold);
    /// What a move has done. A hint does nothing.
    static QString of(Move move);
    static QString of(Refusal refusal);
    /// What stands between the paper and the target, if anything.
    static QString ofObstacle(const Attempt& attempt);

    /// A silhouette by its corners, or a grid by its rows of colours.
    static QString of(const Figure& figure, Mode mode);
    static QString nameOf(Ink dye);

    /// Names a fold by how many follow it.
    static QString ofPlaceFromEnd(int foldsAfter);
    /// What to do next at this stage of a gesture.
    static QString prompt(Cue::Stage stage, const Scene& scene);

private:
    static QString ofOutline(const Figure& figure);
    static QString ofGrid(const Figure& grid);
    static QString ofCorners(const Ring& ring);
};

} // namespace orime
