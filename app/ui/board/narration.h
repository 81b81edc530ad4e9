#pragma once

#include <QCoreApplication>
#include <QString>

#include "app/ui/board/gesture.h"
#include "game/attempt.h"

namespace orime {

/// Folds and gestures in the player's language, for the board's caption and for screen readers.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    static QString of(Fold fold);
    /// The same for a line that opens the ghost, with the match that it would lead to.
    static QString ofOpening(Fold fold, const Scene& scene);
    /// And for a cut, whose flap is what is lost.
    static QString ofCut(Fold cut);

    /// The match, or the lines that are left, in a mode that has either.
    static QString of(const Progress& progress);

    /// Why the fold would be refused, or else the progress that it would make, if there is any to tell.
    static QString ofOutcome(Fold fold, const Scene& scene);
    /// What a move has done. A hint does nothing.
    static QString of(Move move);
    static QString of(Refusal refusal);
    /// What stands between the paper and the target, if anything.
    static QString ofObstacle(const Attempt& attempt);

    static QString ofPercent(int percent);

    /// What the marks on a ghost mean, for those that it has.
    static QString ofMarks(const Outlook& outlook);

    /// Names a fold by how many follow it.
    static QString ofPlaceFromEnd(int foldsAfter);
    /// What to do next at this stage of a gesture.
    static QString prompt(Cue::Stage stage, const Scene& scene);

private:
    static QString nameOf(Direction direction);
    static QString promptToCut(Cue::Stage stage);
};

} // namespace orime
