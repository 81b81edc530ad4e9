#pragma once

#include <span>

#include "app/export/pages.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// The sheets to cut out for those of the puzzles that fold in real paper, on leaves of their own. Each has
/// its front on one page, and its back in the same place on the next. A plain sheet comes out right whichever
/// edge the printer turns the leaf over, and a pattern if it turns it like a book's. A stop leaves them
/// incomplete.
void printCutOuts(Pages& pages, std::span<const Puzzle> puzzles, const std::stop_token& stop);

} // namespace orime
