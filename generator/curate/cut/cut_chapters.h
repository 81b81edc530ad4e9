#pragma once

#include <optional>

#include "generator/formats/puzzle_file.h"

namespace orime {

/// Plans::candidates, for Cut.
std::optional<Pack> cutCandidates(int chapter);

} // namespace orime
