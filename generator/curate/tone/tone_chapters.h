#pragma once

#include <optional>

#include "generator/formats/puzzle_file.h"

namespace orime {

/// Plans::candidates, for Two-tone.
std::optional<Pack> toneCandidates(int chapter);

} // namespace orime
