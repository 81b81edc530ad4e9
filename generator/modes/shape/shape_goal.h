#pragma once

#include <string>

#include "generator/puzzle/goal.h"
#include "geometry/sheet.h"

namespace orime {

inline constexpr const char* kShapeName = "shape";

/// The silhouette that those folds leave of the sheet. Throws InputError, naming the first that is refused.
GoalPtr shapeGoalOf(const Folds& folds, const Sheet& sheet = Sheet::square());

/// The likeness() of the Shape goal with that target.
std::string shapeLikenessOf(const Lattice& target, Sheet sheet);

/// The reverse of a Shape goal's encode(): an object with `target`, and any `sheet`. Throws InputError.
GoalPtr decodeShapeGoal(const nlohmann::json& encoded);

} // namespace orime
