#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "generator/modes/tone/outline_set.h"
#include "generator/search/watch.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// The forward half of a search: every outline that some number of folds can make, with all the folds that
/// lead to it. Few outlines can finish, so the faces that one may show are worked out only when asked for.
class Openings {
public:
    /// One way in which the paper can lie in an outline.
    struct Facing {
        ToneLattice paper;
        Fold fold;                 ///< the last
        std::uint32_t outline = 0; ///< before that fold
        std::uint32_t facing = 0;  ///< of that outline
    };

    /// Outlines of less than `leastArea` are dropped. About `capacity` outlines and as many facings are held.
    Openings(const ToneLattice& paper, int leastArea, std::size_t capacity);

    /// Goes one fold further. Throws CutShort if there is no room.
    void grow(Watch& watch);

    /// The outlines after exactly as many folds as it has grown.
    std::span<const Lattice> rim() const { return levels_.back().outlines.all(); }

    /// Each different way in which the paper can lie in that outline of the rim. Valid until the next call.
    /// Throws CutShort if there is no room.
    const std::vector<Facing>& facingsOf(std::size_t outline, Watch& watch);

    /// The folds that lead to one of the latest facings.
    Folds wayTo(const Facing& facing) const;

private:
    static constexpr std::uint32_t kNoArrival = ~std::uint32_t{0};

    /// A crease that leads to an outline from one of the level before.
    struct Arrival {
        Fold fold;
        std::uint32_t from = 0;
        std::uint32_t earlier = kNoArrival; ///< the one before it that leads to the same outline
    };

    struct Level {
        OutlineSet outlines;
        std::vector<Arrival> arrivals;

        // By outline.
        std::vector<std::uint32_t> lastArrivals;
        std::vector<std::vector<Facing>> facings; ///< empty until they are asked for
    };

    const std::vector<Facing>& facingsAt(std::size_t folds, std::size_t outline, Watch& watch);

    int leastArea_;
    std::size_t capacity_;
    std::vector<Level> levels_; ///< by the number of folds
    std::size_t heldOutlines_ = 0;
    std::size_t heldFacings_ = 0;
};

} // namespace orime
