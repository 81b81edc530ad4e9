#pragma once

#include <set>
#include <string>

#include "generator/puzzle/mode.h"
#include "geometry/sheet.h"

namespace orime {

inline constexpr int kMinDealtPar = 1;
inline constexpr int kMaxDealtPar = 6;

struct DealRequest {
    Mode mode{};
    int par = 3;
    bool gentle = false;         ///< prefer many solutions, and progress that is easy to see
    std::set<std::string> avoid; ///< likenesses not to deal while unused ones remain
    /// Draw quickly from all the good puzzles, rather than seek the best. It is asked for by dealFresh(),
    /// which relies on `avoid` being kept to for as long as any other good puzzle remains.
    bool fresh = false;
    Sheet sheet; ///< one of the mode's
};

} // namespace orime
