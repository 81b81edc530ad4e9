#pragma once

#include "generator/puzzle_file.h"

namespace orime {

/// The puzzles from which the levels of a Colour chapter, from 1 to 5, are chosen, under the chapter's name.
Pack colourCandidates(int chapter);

} // namespace orime
