#include "generator/modes/cut/nearest_pattern.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "generator/modes/cut/cut_goal.h"
#include "generator/modes/cut/cut_moves.h"
#include "generator/modes/cut/cut_solver.h"
#include "geometry/lattice_outline.h"

// A beam search over folds that may clash. Where the two kinds of paper lie on each other, the kind with
// fewer layers will come out wrong, whatever the cut. The beam keeps the stacks that have few such layers,
// and few edges left to bring together. Every cut of each is a candidate.

namespace orime {
namespace {

constexpr std::size_t kBeamWidth = 150;
constexpr int kMostFolds = 12;

struct Stack {
    Folds folds;
    CutLattice paper; ///< each triangle as the kind that it has more layers of
    std::array<std::int16_t, kBoardTriangles> balance{}; ///< layers to keep, less layers to lose
    int wrong = 0;                                       ///< layers that no cut can get right

    Stack after(Fold fold) const {
        Stack next{.folds = folds, .wrong = wrong};
        next.folds.push_back(fold);
        const Lattice outline = paper.outline();
        for (const int triangle : outline.triangles()) {
            std::int16_t& under =
                next.balance[Lattice::keptBy(fold).has(triangle) ? triangle
                                                                 : mirrorImageOf(triangle, fold).value()];
            const int sum = under + balance[triangle];
            next.wrong += (std::abs(under) + std::abs(balance[triangle]) - std::abs(sum)) / 2;
            under = static_cast<std::int16_t>(sum);
        }
        for (const int triangle : outline.folded(fold).triangles()) {
            (next.balance[triangle] >= 0 ? next.paper.keep : next.paper.lose).add(triangle);
        }
        return next;
    }

    int wrongAfter(Fold cut) const {
        const Lattice& kept = Lattice::keptBy(cut);
        int all = wrong;
        for (const int triangle : ((paper.keep - kept) | (paper.lose & kept)).triangles()) {
            all += std::abs(balance[triangle]);
        }
        return all;
    }

    /// Lower is more promising.
    int burden() const {
        return 8 * wrong + 16 * static_cast<int>(paper.edges().size()) + paper.outline().area() / 4;
    }
};

std::vector<Stack> nextBeamOf(const std::vector<Stack>& beam) {
    std::multimap<int, Stack> best;
    std::set<std::pair<Lattice::Rows, Lattice::Rows>> seen;
    for (const Stack& stack : beam) {
        for (const Fold fold : creasesOf(stack.paper.outline())) {
            Stack next = stack.after(fold);
            const int burden = next.burden();
            if (best.size() == kBeamWidth && burden >= best.rbegin()->first) {
                continue;
            }
            if (const CutLattice form = plainFormOf(next.paper);
                seen.emplace(form.keep.rows(), form.lose.rows()).second) {
                best.emplace(burden, std::move(next));
            }
            if (best.size() > kBeamWidth) {
                best.erase(std::prev(best.end()));
            }
        }
    }
    std::vector<Stack> next;
    for (auto& [burden, stack] : best) {
        next.push_back(std::move(stack));
    }
    return next;
}

struct Candidate {
    std::optional<Lattice> pattern;
    int wrong = kSquareTriangles + 1;
};

/// Keeps any cut of the stack that makes a puzzle, and is nearer than the best so far.
void tryCuts(const Stack& stack, Candidate& best) {
    for (const Fold line : creasesOf(stack.paper.outline())) {
        for (const Fold cut : {line, line.reversed()}) {
            const int wrong = stack.wrongAfter(cut);
            if (wrong >= best.wrong) {
                continue;
            }
            if (const Lattice pattern = patternOf(stack.folds, cut);
                isOnePiece(pattern) && !CutLattice::flat(pattern).cut()) {
                best = {pattern, wrong};
            }
        }
    }
}

} // namespace

std::optional<Puzzle> nearestCutPuzzle(const Lattice& wanted, const std::stop_token& stop) {
    std::vector<Stack> beam{{.paper = CutLattice::flat(wanted)}};
    for (const int triangle : Sheet::square().region().triangles()) {
        beam.front().balance[triangle] = wanted.has(triangle) ? 1 : -1;
    }
    Candidate best;
    for (int folds = 0; folds < kMostFolds && !stop.stop_requested(); ++folds) {
        beam = nextBeamOf(beam);
        for (const Stack& stack : beam) {
            tryCuts(stack, best);
        }
    }
    const std::optional<Lattice>& nearest = best.pattern;
    const std::optional<Folds> way =
        nearest ? shortestWay(CutLattice::flat(*nearest), {.stop = stop}).folds : std::nullopt;
    if (!way) {
        return std::nullopt;
    }
    return Puzzle{cutGoalOf(*nearest), way, static_cast<int>(way->size())};
}

} // namespace orime
