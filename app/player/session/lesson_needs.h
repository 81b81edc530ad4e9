#pragma once

#include <string>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// Whether a level calls for some skill.
using LessonNeed = bool (*)(const Puzzle& level);

/// By the name that a lesson's `before` gives. Throws std::out_of_range.
LessonNeed lessonNeedNamed(const std::string& name);

} // namespace orime
