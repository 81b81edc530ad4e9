#pragma once

<<<<<<< Updated upstream
=======
#include <optional>

>>>>>>> Stashed changes
#include "generator/puzzle_file.h"

namespace orime {

<<<<<<< Updated upstream
/// The puzzles from which the levels of a Colour chapter, from 1 to 5, are chosen, under the chapter's name.
Pack colourCandidates(int chapter);
=======
/// ModeKit::candidates, for Colour.
std::optional<Pack> colourCandidates(int chapter);
>>>>>>> Stashed changes

} // namespace orime
