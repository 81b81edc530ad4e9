#pragma once

#include "generator/puzzle/goal.h"
#include "geometry/sheet.h"

namespace orime {

inline constexpr const char* kShapeName = "shape";

/// The silhouette that those folds leave of the sheet. Throws InputError, naming the first that is refused.
GoalPtr shapeGoalOf(const Folds& folds, const Sheet& sheet = Sheet::square());

/// The reverse of a Shape goal's encode(): an object with `target`. Throws InputError.
GoalPtr decodeShapeGoal(const nlohmann::json& encoded);

} // namespace orime
