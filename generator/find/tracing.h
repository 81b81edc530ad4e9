#pragma once

#include <optional>
#include <vector>

#include "generator/find/mask.h"
#include "generator/find/outline.h"
#include "generator/find/ring_tools.h"
#include "geometry/lattice.h"

namespace orime {

/// The line around each piece, anticlockwise and the largest first. It runs between the pixels, and a pixel's
/// row counts down from y = 0.
std::vector<Ring> piecesOf(const Mask& mask);

/// Scales that box to fit the sheet, and centres it there.
Pose poseOntoSheet(const Box& box);

/// The whole cells that it covers most of when it is fitted to the sheet, as one piece. There is at least
/// one.
Lattice cellsUnder(const Outline& outline);

/// A piece's line without its steps, at that pose. Nothing if it is only a hair.
std::optional<Outline> smoothedOutlineOf(Ring piece, const Pose& pose);

} // namespace orime
