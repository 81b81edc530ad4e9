#pragma once

#include "generator/puzzle_file.h"

namespace orime {

/// The puzzles from which the levels of a Shape chapter, from 1 to 10, are chosen, under the chapter's name.
Pack shapeCandidates(int chapter);

} // namespace orime
