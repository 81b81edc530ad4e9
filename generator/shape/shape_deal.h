#pragma once

#include "generator/deal.h"

namespace orime {

/// deal(), for Shape.
std::optional<Puzzle> dealShape(const DealRequest& request, Random& random, const std::stop_token& stop);

} // namespace orime
