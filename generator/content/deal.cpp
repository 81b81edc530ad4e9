#include "generator/content/deal.h"

#include <stdexcept>

#include "generator/modes/registry.h"
#include "generator/puzzle/mode_kit.h"
#include "geometry/input_error.h"

namespace orime {

std::optional<Puzzle> deal(const DealRequest& request, Random& random, const std::stop_token& stop) {
    if (request.par < kMinDealtPar || request.par > kMaxDealtPar) {
        throw InputError("puzzles are dealt at par " + std::to_string(kMinDealtPar) + " to " +
                         std::to_string(kMaxDealtPar));
    }
    checkSheet(request.mode, request.sheet);
    std::optional<Puzzle> puzzle = kitOf(request.mode).deal(request, random, stop);
    if (puzzle && !replay(*puzzle->goal, puzzle->solution.value())->solved()) {
        throw std::logic_error("a dealt solution misses its target");
    }
    return puzzle;
}

} // namespace orime
