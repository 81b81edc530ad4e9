#pragma once

#include <optional>

#include "generator/formats/puzzle_file.h"

namespace orime {

/// Plans::candidates, for Colour.
std::optional<Pack> colourCandidates(int chapter);

} // namespace orime
