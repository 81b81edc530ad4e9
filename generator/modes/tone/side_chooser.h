#pragma once

#include <optional>
#include <span>
#include <vector>

#include "generator/modes/tone/openings.h"

namespace orime {

/// Given last creases that make the target's outline, finds the sides on which they make its picture.
///
/// Folding every facing on every choice of sides would be slow. So a few triangles of the target are traced
/// back through the folds, to the places that they would show, and only facings with the right face in all
/// those places are folded. Where such a one proves wrong, that triangle is traced too from then on.
class SideChooser {
public:
    struct Choice {
        const Openings::Facing* facing = nullptr;
        Folds ending;
    };

    explicit SideChooser(const TonePicture& target) : target_(target) {}

    /// The facings all lie in one outline, which the creases legally fold into the target's.
    std::optional<Choice> choose(std::span<const Openings::Facing> facings, Folds creases, Watch& watch);

private:
    /// Leaves in `hopefuls_` the facings for which that ending gets every probe right.
    void sift(std::span<const Openings::Facing> facings, const Folds& ending);

    TonePicture target_;
    std::vector<int> probes_; ///< triangles of the target, the most telling first

    // Kept between calls only to spare allocations.
    std::vector<Lattice> outlines_; ///< before each crease
    std::vector<const Openings::Facing*> hopefuls_;
};

} // namespace orime
