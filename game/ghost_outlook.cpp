// What the ghost can tell from the paper, with no search and no solution.

#include <algorithm>
#include <ranges>

#include "game/ghost.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/search/bounds.h"

namespace orime {
namespace {

/// Each way to lay a band of that width across the region, from side to side in that direction.
std::vector<Lattice> bandsAcross(const Lattice& region, Direction direction, int width) {
    const int first = region.reach().awayFrom(direction);
    const int last = region.reach().towards(direction);
    std::vector<Lattice> bands;
    for (int from = first; from == first || from + width <= last; ++from) {
        bands.push_back(region & Lattice::keptBy(foldAt(direction, from)) &
                        Lattice::keptBy(foldAt(direction, std::min(last, from + width)).reversed()));
    }
    return bands;
}

TonePicture partOf(const TonePicture& tones, const Lattice& part) {
    return {tones.outline & part, tones.front & part};
}

/// The first where it lies, and the second mirrored over the crease.
TonePicture opened(const TonePicture& stayed, const TonePicture& landed, Fold pick) {
    return {stayed.outline | landed.outline.mirrored(pick), stayed.front | landed.front.mirrored(pick)};
}

} // namespace

Outlook Ghost::outlookFor(const Position& paper) const {
    const Lattice& outline = GuidePosition::of(paper).outline();
    Outlook outlook{.reached = reachedBy(outline)};
    outlook.lacking = sourcesOf(regions_.front() - imageOf(outline & region())) & outlook.reached;

    Lattice covered = outlook.reached;
    Lattice coveredTwice;
    for (const Fold pick : picks_ | std::views::reverse) {
        coveredTwice = coveredTwice.folded(pick) | (covered & covered.mirrored(pick) & Lattice::keptBy(pick));
        covered = covered.folded(pick);
    }
    outlook.needed = sourcesOf(covered - coveredTwice) & outlook.reached;

    if (tones_) {
        addTones(outlook);
    }
    return outlook;
}

Lattice Ghost::reachedBy(const Lattice& paper) const {
    // However it is folded, the paper fits in an upright square of its span, and in a slanted one.
    Lattice reached = region();
    for (const Direction direction : {Direction::E, Direction::NE}) {
        if (reached.isEmpty()) {
            break;
        }
        const int span = spanOf(paper.reach(), direction);
        const std::vector<Lattice> crossing = bandsAcross(reached, turned(direction, 2), span);
        Lattice squares;
        for (const Lattice& band : bandsAcross(reached, direction, span)) {
            for (const Lattice& other : crossing) {
                if (imageOf(band & other) == regions_.front()) {
                    squares = squares | (band & other);
                }
            }
        }
        reached = squares;
    }
    return reached;
}

void Ghost::addTones(Outlook& outlook) const {
    // Where paper may lie before each pick's fold, from the earliest fold on.
    std::vector<Lattice> possible{outlook.reached};
    for (const Fold pick : picks_ | std::views::reverse) {
        possible.push_back(possible.back().folded(pick));
    }
    outlook.above = partOf(*tones_, possible.back());
    for (const Fold pick : picks_) {
        possible.pop_back();
        const Lattice stayed = possible.back() & Lattice::keptBy(pick);
        const Lattice landed = possible.back().mirrored(pick) & Lattice::keptBy(pick);

        // The outer of the two always shows, and the inner only where the outer cannot be. The flap has
        // turned over, so what shows of it from above had been its underside.
        const bool isBehind = pick.isBehind();
        const TonePicture above = outlook.above;
        const TonePicture below = outlook.below;
        outlook.above = opened(partOf(above, isBehind ? stayed : stayed - landed),
                               partOf(below, isBehind ? landed : landed - stayed), pick);
        outlook.below = opened(partOf(below, isBehind ? stayed - landed : stayed),
                               partOf(above, isBehind ? landed - stayed : landed), pick);
    }
}

} // namespace orime
