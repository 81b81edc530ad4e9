#include "generator/modes/tone/side_chooser.h"

#include <algorithm>
#include <utility>

namespace orime {
namespace {

/// A triangle of the paper's top, or of its underside.
struct Spot {
    int triangle = 0;
    bool isBelow = false;

    bool showsFront(const ToneLattice& paper) const {
        return (isBelow ? paper.frontBelow() : paper.frontAbove()).has(triangle);
    }

    /// Where what is seen here lay before that fold, when the paper had that outline.
    Spot before(Fold fold, const Lattice& outline) const {
        const bool flapIsNearer = fold.isBehind() == isBelow;
        if (!flapIsNearer && outline.has(triangle)) {
            return *this;
        }
        const std::optional<int> image = mirrorImageOf(triangle, fold);
        return image && outline.has(*image) ? Spot{*image, !isBelow} : *this;
    }
};

/// Counts through the sides as through binary digits. False once they are all in front again.
bool takeNextSides(Folds& folds) {
    for (Fold& fold : folds) {
        fold.side = fold.isBehind() ? FoldSide::InFront : FoldSide::Behind;
        if (fold.isBehind()) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<SideChooser::Choice> SideChooser::choose(std::span<const Openings::Facing> facings,
                                                       Folds creases, Watch& watch) {
    outlines_.assign(1, facings.front().paper.outline());
    for (std::size_t i = 1; i < creases.size(); ++i) {
        outlines_.push_back(outlines_.back().folded(creases[i - 1]));
    }
    do {
        watch.tick();
        for (sift(facings, creases); !hopefuls_.empty(); sift(facings, creases)) {
            const TonePicture shown = hopefuls_.front()->paper.foldedIfLegal(creases).value().fromAbove();
            if (shown == target_) {
                return Choice{hopefuls_.front(), std::move(creases)};
            }
            const std::vector<int> wrong = clashOf(shown, target_).triangles();
            probes_.push_back(wrong[wrong.size() / 2]);
        }
    } while (takeNextSides(creases));
    return std::nullopt;
}

void SideChooser::sift(std::span<const Openings::Facing> facings, const Folds& ending) {
    hopefuls_.resize(facings.size());
    std::ranges::transform(facings, hopefuls_.begin(),
                           [](const Openings::Facing& facing) { return &facing; });
    for (std::size_t i = 0; i < probes_.size(); ++i) {
        Spot spot{probes_[i], false};
        for (std::size_t made = ending.size(); made-- > 0;) {
            spot = spot.before(ending[made], outlines_[made]);
        }
        const bool wantsFront = target_.front.has(probes_[i]);
        std::erase_if(hopefuls_, [&](const Openings::Facing* facing) {
            return spot.showsFront(facing->paper) != wantsFront;
        });
        if (hopefuls_.empty()) {
            std::swap(probes_[i], probes_[i / 2]);
            return;
        }
    }
}

} // namespace orime
