#pragma once

#include "generator/deal.h"

namespace orime {

/// As deal(), for Colour.
std::optional<Puzzle> dealColour(const DealRequest& request, Random& random,
                                 const std::stop_token& stop = {});

} // namespace orime
