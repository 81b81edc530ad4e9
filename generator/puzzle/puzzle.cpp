#include "generator/puzzle/puzzle.h"

#include <array>

#include <nlohmann/json.hpp>
#include <sodium.h>

#include "geometry/notation.h"

namespace orime {

std::string keyOf(const Goal& goal) {
    // Saved results hang on this: the first half of the SHA-256 of the compact JSON, whose keys are sorted.
    const std::string encoded = goal.encode().dump();
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(encoded.data()), encoded.size());
    std::array<char, crypto_hash_sha256_BYTES + 1> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size() / 2);
}

PositionPtr replay(const Goal& goal, const Folds& folds) {
    PositionPtr position = goal.start();
    for (std::size_t i = 0; i < folds.size(); ++i) {
        if (const auto refusal = position->refusal(folds[i])) {
            throw refusalError(i, folds[i], *refusal);
        }
        position = position->after(folds[i]);
    }
    return position;
}

std::vector<PositionPtr> positionsAlong(const PositionPtr& start, const Folds& folds) {
    std::vector<PositionPtr> positions{start};
    for (const Fold fold : folds) {
        positions.push_back(positions.back()->after(fold));
    }
    return positions;
}

std::optional<Fold> cutOf(const Puzzle& puzzle) {
    return replay(*puzzle.goal, puzzle.solution.value())->cut();
}

Folds legalFolds(const Position& position) {
    Folds legal;
    for (const FoldSide side : kFoldSides) {
        for (const Fold fold : boardFolds()) {
            if (!position.refusal(fold.on(side))) {
                legal.push_back(fold.on(side));
            }
        }
    }
    return legal;
}

SearchResult solve(const Puzzle& puzzle, SearchLimits limits) {
    // A recorded solution is a shortest as soon as nothing shorter exists, which spares the deepest search.
    const bool hasBound = puzzle.solution && std::ssize(*puzzle.solution) <= limits.maxFolds;
    if (hasBound) {
        limits.maxFolds = static_cast<int>(puzzle.solution->size()) - 1;
    }
    const SearchResult found = puzzle.goal->start()->shortestFinish(limits);
    if (found.folds || (found.proven && !hasBound)) {
        return found;
    }
    return {puzzle.solution, found.proven};
}

} // namespace orime
