#include "generator/modes/tone/openings.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace orime {
namespace {

struct FacesHash {
    std::size_t operator()(const ToneLattice& paper) const {
        return 3 * LatticeHash()(paper.frontAbove()) + LatticeHash()(paper.frontBelow());
    }
};

} // namespace

Openings::Openings(const ToneLattice& paper, int leastArea, std::size_t capacity)
    : leastArea_(leastArea), capacity_(capacity), levels_{Level{OutlineSet(1)}} {
    levels_.front().outlines.add({&paper.outline(), 1});
    levels_.front().facings.emplace_back().push_back({paper, {}});
}

void Openings::grow(Watch& watch) {
    constexpr std::size_t kUsualBranching = 26;
    Level next{OutlineSet(std::min(capacity_, kUsualBranching * rim().size()))};
    Folds folds;
    std::vector<Lattice> outlines;
    for (std::uint32_t from = 0; from < rim().size(); ++from) {
        watch.tick();
        folds.clear();
        outlines.clear();
        const Foldable foldable(rim()[from]);
        for (const Fold fold : rim()[from].reach().legalFolds()) {
            if (const Lattice outline = foldable.folded(fold); outline.area() >= leastArea_) {
                folds.push_back(fold);
                outlines.push_back(outline);
            }
        }
        const std::vector<std::uint32_t> places = next.outlines.add(outlines);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const std::uint32_t place = places[i];
            const Fold fold = folds[i];
            if (place == next.lastArrivals.size()) {
                next.lastArrivals.push_back(kNoArrival);
            }
            const auto arrival = static_cast<std::uint32_t>(next.arrivals.size());
            next.arrivals.push_back({fold, from, std::exchange(next.lastArrivals[place], arrival)});
        }
        if (heldOutlines_ + next.outlines.all().size() > capacity_) {
            throw CutShort();
        }
    }
    heldOutlines_ += next.outlines.all().size();
    next.facings.resize(next.outlines.all().size());
    levels_.push_back(std::move(next));
}

const std::vector<Openings::Facing>& Openings::facingsOf(std::size_t outline, Watch& watch) {
    // They can be worked out again, so they give way before the search does.
    if (2 * heldFacings_ > capacity_) {
        for (Level& level : levels_ | std::views::drop(1)) {
            level.facings = std::vector<std::vector<Facing>>(level.facings.size());
        }
        heldFacings_ = 0;
    }
    return facingsAt(levels_.size() - 1, outline, watch);
}

const std::vector<Openings::Facing>& Openings::facingsAt(std::size_t folds, std::size_t outline,
                                                         Watch& watch) {
    Level& level = levels_[folds];
    std::vector<Facing>& facings = level.facings[outline];
    if (!facings.empty()) {
        return facings;
    }
    std::unordered_set<ToneLattice, FacesHash> seen;
    for (std::uint32_t at = level.lastArrivals[outline]; at != kNoArrival; at = level.arrivals[at].earlier) {
        const Arrival& arrival = level.arrivals[at];
        const std::vector<Facing>& before = facingsAt(folds - 1, arrival.from, watch);
        for (std::uint32_t facing = 0; facing < before.size(); ++facing) {
            watch.tick();
            for (const FoldSide side : kFoldSides) {
                const Fold fold = arrival.fold.on(side);
                if (const auto [paper, isNew] = seen.insert(before[facing].paper.folded(fold)); isNew) {
                    facings.push_back({*paper, fold, arrival.from, facing});
                    ++heldFacings_;
                }
            }
        }
        if (heldFacings_ > capacity_) {
            throw CutShort();
        }
    }
    facings.shrink_to_fit();
    return facings;
}

Folds Openings::wayTo(const Facing& facing) const {
    Folds folds(levels_.size() - 1);
    const Facing* at = &facing;
    for (std::size_t made = folds.size(); made-- > 0;) {
        folds[made] = at->fold;
        at = &levels_[made].facings[at->outline][at->facing];
    }
    return folds;
}

} // namespace orime
