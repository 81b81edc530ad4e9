#pragma once

#include "generator/goal.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// The target's outline must be of one piece.
GoalPtr toneGoalOf(const Picture& target);

/// The picture that those folds leave. Throws InputError, naming the first that is refused.
GoalPtr toneGoalOf(const Folds& folds);

} // namespace orime
