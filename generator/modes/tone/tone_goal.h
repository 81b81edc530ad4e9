#pragma once

#include "generator/puzzle/goal.h"
#include "geometry/tone_lattice.h"

namespace orime {

inline constexpr const char* kToneName = "tone";

/// The target's outline must be of one piece.
GoalPtr toneGoalOf(const TonePicture& target);

/// The picture that those folds leave. Throws InputError, naming the first that is refused.
GoalPtr toneGoalOf(const Folds& folds);

} // namespace orime
