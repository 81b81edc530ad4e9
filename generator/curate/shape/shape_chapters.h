#pragma once

#include <optional>

#include "generator/formats/puzzle_file.h"

namespace orime {

/// Plans::candidates, for Shape.
std::optional<Pack> shapeCandidates(int chapter);

} // namespace orime
