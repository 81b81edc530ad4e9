#pragma once

#include "generator/puzzle/deal_request.h"
#include "generator/puzzle/puzzle.h"
#include "generator/puzzle/random.h"

namespace orime {

/// As deal(), for Colour.
std::optional<Puzzle> dealColour(const DealRequest& request, Random& random,
                                 const std::stop_token& stop = {});

} // namespace orime
