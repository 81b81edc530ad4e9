#pragma once

#include <QCoreApplication>

#include "app/player/profile/profile.h"

namespace orime {

/// What a puzzle teaches.
struct Lesson {
    QStringList tips;       ///< one for each step along the hand's way; the last stays for the rest
    bool showsHand = false; ///< the hand leads the way along the solution
    int picks = 0;          ///< it first works backwards by that many folds
};

/// A short guided puzzle of its own, which earns no stars.
struct Tutorial {
    QString id; ///< stored once it has been seen, so it never changes
    QString title;
    Puzzle puzzle;
    bool (*isNeededFor)(const Puzzle& level); ///< asked only of its own mode's levels
    Lesson lesson;
    bool helpsWithHardPuzzles = false;
};

/// The words that teach each mode.
class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    /// What wins, in a sentence or two.
    static QString ruleOf(Mode mode);
    /// From the `tip` and `hand` beside the level in its file. Empty for most levels.
    static Lesson of(const LevelOrigin& level);

    static std::vector<Tutorial> tutorials();
    /// The one to show before that level: it needs it, and the player has neither seen it nor won a level
    /// that does. So the order of the levels does not matter.
    static std::optional<Tutorial> tutorialBefore(const LevelOrigin& level, const Profile& profile);
    /// The most advanced one that a level of that chapter needs.
    static std::optional<Tutorial> tutorialToOffer(Mode mode, int chapter);
    /// The one to offer when a puzzle is well above what the player has done, unless they have seen it.
    static std::optional<Tutorial> tutorialForHardPuzzle(Mode mode, const Profile& profile);
    static void noteSeen(const Tutorial& tutorial, Profile& profile);
};

} // namespace orime
