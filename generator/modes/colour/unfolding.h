#pragma once

#include "generator/modes/colour/colour_solver.h"
#include "generator/puzzle/random.h"

namespace orime {

/// The plan of a sheet, and how much is planted in it to mislead.
struct Unfolding {
    int width = 0;
    int height = 0;
    int colours = 0;
    Pairing pairing; ///< from that width and height to the target's
    int falseSymmetries = 0;
    int repeats = 0;
    int nearMisses = 0;
};

/// A sheet that the plan's pairing folds into the target. What is planted may open a shorter way.
ColourSheet unfold(const ColourSheet& target, const Unfolding& plan, Random& random);

} // namespace orime
