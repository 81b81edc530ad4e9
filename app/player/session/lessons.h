#pragma once

#include <memory>

#include <QCoreApplication>

#include "app/player/profile/profile.h"
#include "generator/puzzle/reason.h"

namespace orime {

struct Tutorial;

/// What a puzzle teaches.
struct Lesson {
    QStringList tips;       ///< one for each step along the hand's way; the last stays for the rest
    bool showsHand = false; ///< the hand leads the way along the solution
    int picks = 0;          ///< it first works backwards by that many folds
    std::shared_ptr<const Tutorial> offer; ///< goes beside the tip, until play begins
};

/// A short guided puzzle of its own, which earns no stars. They are listed in resources/lessons.json.
struct Tutorial {
    QString id; ///< stored once it has been seen, so it never changes
    QString title;
    Puzzle puzzle;
    Lesson lesson;
    bool (*isNeededFor)(const Puzzle& level) = nullptr; ///< asked only of its own mode's levels; may be null
    bool helpsWithHardPuzzles = false;
    std::vector<Reason::Kind> reasons; ///< the mistakes that it teaches to avoid
};

/// The words that teach each mode, and the rules of when each is offered.
class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    /// What wins, in a sentence or two.
    static QString ruleOf(Mode mode);

    /// From the `tip` and `hand` beside the level in its file. Empty for most levels.
    static Lesson of(const LevelOrigin& level);

    /// A level's own. A daily that is well above what the player has won offers a tutorial that they have not
    /// seen.
    static Lesson of(const PlayRequest& request, const Profile& profile);

    static std::vector<Tutorial> tutorials();

    /// The one to show before that level: it needs it, and the player has neither seen it nor won a level
    /// that does. So the order of the levels does not matter.
    static std::optional<Tutorial> tutorialBefore(const LevelOrigin& level, const Profile& profile);

    /// The most advanced one that a level of that chapter needs.
    static std::optional<Tutorial> tutorialToOffer(Mode mode, int chapter);

    /// A review has found that reason against the last of those folds. The same mistake counts once.
    static void noteMistake(Reason::Kind reason, const Goal& goal, const Folds& folds, Profile& profile);

    /// The one for that reason, once it has been met twice, and until it has been seen.
    static std::optional<Tutorial> tutorialFor(Reason::Kind reason, Mode mode, const Profile& profile);

    static void noteSeen(const Tutorial& tutorial, Profile& profile);
};

} // namespace orime
