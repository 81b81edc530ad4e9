#pragma once

#include <vector>

#include "generator/puzzle/puzzle.h"

namespace orime {

std::vector<Puzzle> dealCutCalendar();

} // namespace orime
