#pragma once

#include <vector>

#include <QSize>

#include "geometry/figure/figure.h"

// The pieces of a picture's figure, as piecesOf() gives them: in pixels, and the largest first.
namespace orime {

/// Which of them a person would count to the figure: the largest, and those that lie near it or near one
/// another. A large piece may lie farther off than a small one.
std::vector<bool> belongingTogether(const std::vector<Ring>& pieces);

/// One line round them all, in a picture of that size. Narrow gaps are filled, and wide ones get a bridge.
Ring joined(const std::vector<Ring>& pieces, QSize size);

} // namespace orime
