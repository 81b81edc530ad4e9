#pragma once

#include <string>

#include "generator/puzzle/goal.h"

namespace orime::cli {

/// The paper and the target side by side in text, each over its extent: a letter for a colour, blocks for the
/// rest. A cell is two characters wide and one line high.
std::string pictureOf(const Figure& paper, const Goal& goal);

} // namespace orime::cli
