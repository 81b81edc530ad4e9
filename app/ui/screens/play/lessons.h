#pragma once

#include <QCoreApplication>

#include "app/player/progress/play_request.h"
#include "app/ui/screens/play/play_screen.h"

namespace orime {

/// The tips of the levels that teach something.
class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    /// Empty for most levels.
    static Lesson of(const LevelOrigin& level);
};

} // namespace orime
