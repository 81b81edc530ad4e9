#pragma once

#include <optional>
#include <stop_token>

#include "generator/puzzle/deal_request.h"
#include "generator/puzzle/puzzle.h"
#include "generator/puzzle/random.h"

namespace orime {

/// The best of many candidates, with a shortest solution that has been replayed and exactly that par, proven.
/// Nothing only if it was stopped. The same request and seed give the same puzzle everywhere.
std::optional<Puzzle> deal(const DealRequest& request, Random& random, const std::stop_token& stop = {});

} // namespace orime
