#pragma once

#include "generator/deal.h"

namespace orime {

/// deal(), for Two-tone.
std::optional<Puzzle> dealTone(const DealRequest& request, Random& random, const std::stop_token& stop);

} // namespace orime
