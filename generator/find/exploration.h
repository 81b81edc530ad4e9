#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include <queue>

#include "generator/find/gauge.h"
#include "generator/search/open_table.h"
#include "geometry/sheet.h"

namespace orime {

/// No shape is sought that takes more folds. Proving the par of one would take longer than finding it.
inline constexpr int kMaxFoundFolds = 7;

/// Walks through the shapes that a sheet can be folded to, whatever their place and turn. In each lap it
/// takes the most promising shape of each number of folds, and tries every crease on it. So it goes deep at
/// once, and in the end leaves nothing out.
class Exploration {
public:
    struct Scope {
        Sheet sheet;
        int leastArea = 1;           ///< smaller shapes are dropped
        std::size_t shortlisted = 1; ///< of each number of folds, this many of the best are noted
        bool prefersSymmetry = false;
        /// With their marks and places in the queues, this many take under 200 MiB.
        std::size_t mostShapes = 4'000'000;
    };

    explicit Exploration(const Scope& scope);

    Sheet sheet() const { return scope_.sheet; }

    /// Makes shapes of up to `maxFolds`. False if there are no more, or there is no room for them.
    bool lap(Gauge& gauge, int maxFolds);

    /// How many folds have been tried.
    std::int64_t work() const { return work_; }

    /// The ways to the shapes that have come onto a shortlist since the last call, and are still on it.
    std::vector<Folds> takeHopefuls();

private:
    struct Node {
        std::uint32_t parent = 0;
        Fold fold;
    };

    static constexpr int kFoldBits = 3;
    static_assert(kMaxFoundFolds < 1 << kFoldBits);

    /// A shape that has been reached, known by its hash alone, and the fewest folds to it.
    struct Mark {
        std::uint64_t hash : 64 - kFoldBits = 0;
        std::uint64_t folds : kFoldBits = 0;

        bool operator==(const Mark&) const = default;
    };

    /// An estimate of the match, and the place of a node.
    using Rated = std::pair<float, std::uint32_t>;

    void expand(std::uint32_t node, Gauge& gauge, int maxFolds);
    /// Nothing if the shape is dropped, or is not new.
    std::optional<float> rate(const Lattice& paper, int folds, Gauge& gauge);
    void add(const Node& node, int folds, float estimate);
    Folds wayTo(std::uint32_t node) const;

    /// Notes the shape, unless it has been reached before in as few folds.
    bool isNew(const Lattice& centred, int folds);

    Scope scope_;
    std::int64_t work_ = 0;
    std::deque<Node> nodes_; ///< the first is the flat sheet
    std::size_t taken_ = 0;  ///< how many there were when hopefuls were last taken

    // By the number of folds.
    std::array<std::priority_queue<Rated>, kMaxFoundFolds> waiting_;
    std::array<std::vector<Rated>, kMaxFoundFolds + 1> shortlists_; ///< the best first

    OpenTable<Mark> marks_;
};

} // namespace orime
