#pragma once

<<<<<<< Updated upstream
=======
#include <optional>

>>>>>>> Stashed changes
#include "generator/puzzle_file.h"

namespace orime {

<<<<<<< Updated upstream
/// The puzzles from which the levels of a Shape chapter, from 1 to 10, are chosen, under the chapter's name.
Pack shapeCandidates(int chapter);
=======
/// ModeKit::candidates, for Shape.
std::optional<Pack> shapeCandidates(int chapter);
>>>>>>> Stashed changes

} // namespace orime
