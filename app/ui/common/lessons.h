#pragma once

#include <QCoreApplication>

#include "app/player/progress/play_request.h"

namespace orime {

/// What a level teaches.
struct Lesson {
    QString tip;
    bool showsHand = false; ///< the hand leads the way along the solution
};

/// The words that teach each mode.
class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    /// What wins, in a sentence or two.
    static QString ruleOf(Mode mode);
    /// Empty for most levels.
    static Lesson of(const LevelOrigin& level);
};

} // namespace orime
