#include "game/last_fold.h"

#include <nlohmann/json.hpp>

#include "game/move.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/mode_kit.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {

std::optional<LastFoldHint> findLastFold(const Puzzle& puzzle, const SearchLimits& limits) {
    const std::optional<Folds> solution =
        puzzle.hasShortestSolution() ? puzzle.solution : solve(puzzle, limits).folds;
    if (!solution || solution->empty()) {
        return std::nullopt;
    }
    // By way of its encoding, so that the game shows exactly what a server would.
    return decodeLastFold(puzzle.goal->mode(), encodeLastFold(*puzzle.goal, *solution));
}

nlohmann::json encodeLastFold(const Goal& goal, const Folds& solution) {
    nlohmann::json encoded = kitOf(goal.mode()).encodeBefore(goal, {solution.begin(), solution.end() - 1});
    encoded["fold"] = toString(solution.back());
    return encoded;
}

LastFoldHint decodeLastFold(Mode mode, const nlohmann::json& encoded) {
    const auto fold = encoded.find("fold");
    const Move move =
        fold != encoded.end() && fold->is_string() ? parseMove(fold->get<std::string>()) : Move::hint();
    if (move.kind != Move::Kind::Fold) {
        throw InputError(R"(a last-fold hint needs a "fold", such as SE-4)");
    }
    return {move.fold, kitOf(mode).decodeBefore(encoded)};
}

} // namespace orime
