#pragma once

#include "generator/puzzle/deal_request.h"
#include "generator/puzzle/puzzle.h"
#include "generator/puzzle/random.h"

namespace orime {

/// deal(), for Two-tone.
std::optional<Puzzle> dealTone(const DealRequest& request, Random& random, const std::stop_token& stop);

/// The puzzle that those legal folds make, with their number as its par. Nothing if fewer make the same
/// picture, or if stopped.
std::optional<Puzzle> tonePuzzleIfShortest(const Folds& folds, const std::stop_token& stop);

} // namespace orime
