#include "generator/modes/tone/tone_sampling.h"

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "generator/search/looks.h"
#include "geometry/lattice.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

/// What comes next in a sequence that is meant to be symmetric.
enum class Stroke : std::uint8_t {
    Any,    ///< later folds may hide it, or find a new middle
    Across, ///< a fold that is its own image
    Pair,   ///< a fold, and then its image
};

/// The fold's image in the line that lies across that direction, through the middle of the paper. Nothing if
/// that is off the guide.
std::optional<Fold> imageInMiddle(Fold fold, const Reach& paper, Direction across) {
    const Step mirror = stepOf(across);
    const Step step = stepOf(fold.direction);
    const int shift =
        (mirror.x * step.x + mirror.y * step.y) * (paper.towards(across) + paper.awayFrom(across));
    const int scale = isDiagonal(across) ? 2 : 1;
    if (shift % scale != 0) {
        return std::nullopt;
    }
    const int angle = static_cast<int>(across) - static_cast<int>(fold.direction);
    return foldAt(turned(across, 4 + angle), fold.offset() - shift / scale).on(fold.side);
}

/// None, if that stroke cannot be made.
Folds randomStroke(Stroke stroke, const Reach& paper, Direction across, Random& random) {
    Folds legal = paper.legalFolds();
    if (stroke != Stroke::Any) {
        std::erase_if(legal, [&](Fold fold) {
            const std::optional<Fold> image = imageInMiddle(fold, paper, across);
            return !image || (image == fold) != (stroke == Stroke::Across);
        });
    }
    if (legal.empty()) {
        return {};
    }
    const FoldSide side = random.pick(kFoldSides);
    const Fold fold = random.pick(legal).on(side);
    return stroke == Stroke::Pair ? Folds{fold, imageInMiddle(fold, paper, across).value()} : Folds{fold};
}

std::optional<Folds> randomToneSequence(int length, Random& random) {
    using enum Stroke;
    using enum Direction;
    // Each is listed as often as it should come up.
    constexpr std::array kStrokes{Any, Across, Across, Pair, Pair, Pair, Pair};
    constexpr std::array kMirrors{E, E, N, N, NE, NW};
    constexpr int kTriesPerFreeOne = 5;

    const bool isFree = random.below(kTriesPerFreeOne) == 0;
    const Direction across = random.pick(kMirrors);
    Folds folds;
    Lattice paper = Sheet::square().region();
    while (std::ssize(folds) < length) {
        const Stroke drawn = isFree ? Any : random.pick(kStrokes);
        const bool isLast = std::ssize(folds) + 1 == length;
        const Folds next =
            randomStroke(drawn == Pair && isLast ? Across : drawn, paper.reach(), across, random);
        const std::optional<Lattice> folded = paper.foldedIfLegal(next);
        if (next.empty() || !folded || folded->area() < Looks::kLeastArea) {
            return std::nullopt;
        }
        paper = *folded;
        folds.insert(folds.end(), next.begin(), next.end());
    }
    return folds;
}

} // namespace

std::vector<Folds> sampleToneSequences(int length, int tries, Random& random) {
    std::vector<Folds> sequences;
    for (int i = 0; i < tries; ++i) {
        if (std::optional<Folds> folds = randomToneSequence(length, random)) {
            sequences.push_back(std::move(*folds));
        }
    }
    return sequences;
}

std::vector<Folds> allToneSequences(int length) {
    if (length == 0) {
        return {Folds()};
    }
    std::vector<Folds> sequences;
    for (const Folds& start : allToneSequences(length - 1)) {
        for (const Fold fold : Sheet::square().folded(start).reach().legalFolds()) {
            for (const FoldSide side : kFoldSides) {
                sequences.emplace_back(start).push_back(fold.on(side));
            }
        }
    }
    return sequences;
}

} // namespace orime
