#pragma once

#include "app/export/pages.h"
#include "generator/puzzle.h"

// A solution in origami's usual notation: a valley is dashed, a mountain dash-dot, and an arrow shows the
// way.
namespace orime {

void printLegend(Pages& pages, bool withMountains);

/// The heading, a numbered diagram for each fold, the result, and any crease pattern.
void printDiagrams(Pages& pages, const QString& heading, const Puzzle& puzzle);

} // namespace orime
