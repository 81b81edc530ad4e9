#pragma once

#include <vector>

#include "app/export/pages.h"
#include "generator/puzzle/puzzle.h"

// A solution in origami's usual notation: a valley is dashed, a mountain dash-dot, and an arrow shows the
// way.
namespace orime {

/// How a fold is written, and those of the signs that the puzzles may need.
void printLegend(Pages& pages, const std::vector<Puzzle>& puzzles);

/// The heading, a numbered diagram and a sentence for each fold, the result, and any crease pattern.
void printDiagrams(Pages& pages, const QString& heading, const Puzzle& puzzle);

} // namespace orime
