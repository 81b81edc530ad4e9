#pragma once

#include <optional>
#include <stop_token>

#include "generator/puzzle/deal_request.h"
#include "generator/puzzle/random.h"
#include "generator/search/looks.h"

namespace orime {

/// Whether a fresh deal may give this target: it is large and clear enough, and lies mostly on the sheet.
bool isGoodTarget(const Looks& looks);

/// A shortest solution of any good target of the par asked for. Nothing only if it was stopped.
std::optional<Folds> drawFreshShape(const DealRequest& request, Random& random, const std::stop_token& stop);

} // namespace orime
