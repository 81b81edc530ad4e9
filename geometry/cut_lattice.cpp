#include "geometry/cut_lattice.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {
namespace {

/// For each direction, a bit for each offset at which a crease across it can lie.
using OffsetSets = std::array<std::uint64_t, kDirections.size()>;
constexpr int kOffsetBias = 32;

/// A bit for each cell of the row that has the triangle on that side, where its west triangle would be.
std::uint64_t cellsWith(std::uint64_t row, Lattice::Side side) {
    return (row >> side) & 0x1111111111111111U;
}

/// Notes each edge that has `from` before it and `to` after it, going in one of the first four directions.
/// With `turns` of 4 it is noted as the same line, gone over the other way.
void noteEdges(const Lattice& from, const Lattice& to, int turns, OffsetSets& sets) {
    using enum Lattice::Side;
    for (int row = 0; row < kBoardSize; ++row) {
        const std::uint64_t before = from.rows()[row];
        if (before == 0) {
            continue;
        }
        const std::uint64_t after = to.rows()[row];
        const std::uint64_t above = row + 1 < kBoardSize ? to.rows()[row + 1] : 0;
        // Each line passes through a corner of its cell, which is given from the bottom left one.
        const auto note = [&](std::uint64_t cells, Direction direction, Step corner) {
            const Step step = stepOf(direction);
            for (; cells != 0; cells &= cells - 1) {
                const int x = std::countr_zero(cells) / 4 + kBoardMin + corner.x;
                const int offset = step.x * x + step.y * (row + kBoardMin + corner.y);
                sets[static_cast<std::size_t>(turned(direction, turns))] |=
                    std::uint64_t{1} << (kOffsetBias + (turns == 0 ? offset : -offset));
            }
        };
        const auto meet = [&](Lattice::Side first, Lattice::Side second) {
            return cellsWith(before, first) & cellsWith(after, second);
        };
        note(cellsWith(before, East) & (cellsWith(after, West) >> 4), Direction::E, {1, 0});
        note(meet(West, North) | meet(South, East), Direction::NE, {1, 0});
        note(cellsWith(before, North) & cellsWith(above, South), Direction::N, {0, 1});
        note(meet(South, West) | meet(East, North), Direction::NW, {0, 0});
    }
}

} // namespace

Lattice CutLattice::clashOf(Fold fold) const {
    return keep.folded(fold) & lose.folded(fold);
}

std::optional<Refusal> CutLattice::refusal(Fold fold) const {
    if (fold.isBehind()) {
        return Refusal::Behind;
    }
    if (const std::optional<Refusal> refused = outline().reach().refusal(fold)) {
        return refused;
    }
    return clashOf(fold).isEmpty() ? std::nullopt : std::optional(Refusal::Clash);
}

Folds CutLattice::edges() const {
    OffsetSets sets{};
    noteEdges(lose, keep, 0, sets);
    noteEdges(keep, lose, 4, sets);
    Folds cuts;
    for (const Direction direction : kDirections) {
        for (std::uint64_t set = sets[static_cast<std::size_t>(direction)]; set != 0; set &= set - 1) {
            cuts.push_back(foldAt(direction, std::countr_zero(set) - kOffsetBias));
        }
    }
    return cuts;
}

int CutLattice::lines() const {
    const Folds cuts = edges();
    return static_cast<int>(std::ranges::count_if(cuts, [&cuts](Fold cut) {
        return senseOf(cut.direction) > 0 || std::ranges::count(cuts, cut.reversed()) == 0;
    }));
}

std::optional<Fold> CutLattice::cut() const {
    const Folds cuts = edges();
    if (cuts.size() != 1) {
        return std::nullopt;
    }
    const Lattice& kept = Lattice::keptBy(cuts.front());
    return kept.contains(keep) && !kept.overlaps(lose) ? std::optional(cuts.front()) : std::nullopt;
}

Lattice patternOf(const Folds& folds, Fold cut) {
    std::vector<Lattice> outlines{Sheet::square().region()};
    for (const Fold fold : folds) {
        if (const auto refusal = fold.isBehind() ? Refusal::Behind : outlines.back().reach().refusal(fold)) {
            throw refusalError(outlines.size() - 1, fold, *refusal);
        }
        outlines.push_back(outlines.back().folded(fold));
    }
    if (outlines.back().reach().refusal(cut) == Refusal::MissesPaper) {
        throw InputError(ErrorText::tr("the cut %1 misses the folded paper").arg(toString(cut)));
    }
    Lattice kept = outlines.back() & Lattice::keptBy(cut);
    for (std::size_t made = folds.size(); made > 0; --made) {
        kept = kept.unfolded(folds[made - 1]) & outlines[made - 1];
    }
    return kept;
}

} // namespace orime
