#pragma once

#include <stop_token>
#include <vector>

#include "app/export/pages.h"

namespace orime {

/// Six targets on each page, with lines to write the folds on. The first six fill what is left of the present
/// page. A stop leaves it incomplete.
void printWorksheet(Pages& pages, const std::vector<Puzzle>& puzzles, const std::stop_token& stop);

} // namespace orime
