#pragma once

#include "generator/puzzle/deal_request.h"
#include "generator/puzzle/puzzle.h"
#include "generator/puzzle/random.h"

namespace orime {

/// deal(), for Cut.
std::optional<Puzzle> dealCut(const DealRequest& request, Random& random, const std::stop_token& stop);

} // namespace orime
