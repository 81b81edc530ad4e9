#pragma once

#include <optional>
#include <set>
#include <stop_token>
#include <string>

#include "generator/puzzle.h"
#include "generator/random.h"

namespace orime {

inline constexpr int kMinDealtPar = 1;
inline constexpr int kMaxDealtPar = 6;

struct DealRequest {
    Mode mode = Mode::Shape;
    int par = 3;
    bool gentle = false;         ///< prefer many solutions, and progress that is easy to see
    std::set<std::string> avoid; ///< likenesses not to deal while unused ones remain
    /// Draw quickly from all the good puzzles, rather than seek the best. It is asked for by dealFresh(),
    /// which relies on `avoid` being kept to for as long as any other good puzzle remains.
    bool fresh = false;
};

/// The best of many candidates, with a shortest solution that has been replayed and exactly that par, proven.
/// Nothing only if it was stopped. The same request and seed give the same puzzle everywhere.
std::optional<Puzzle> deal(const DealRequest& request, Random& random, const std::stop_token& stop = {});

} // namespace orime
