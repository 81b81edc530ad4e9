#include "game/ghost.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <ranges>
#include <stdexcept>
#include <string>

#include "generator/puzzle/guide_goal.h"
#include "geometry/figure/cover.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"

namespace orime {
namespace {

bool touchesCrease(const Lattice& region, Fold fold) {
    const auto isOnCrease = [fold](Vertex corner) { return liesOnCrease(corner, fold); };
    return std::ranges::any_of(region.triangles(), [&](int triangle) {
        return std::ranges::any_of(cornersOf(triangle), isOnCrease);
    });
}

} // namespace

Ghost::Ghost(const Goal& goal) : regions_{GuideGoal::of(goal).outline()} {
    if (const Figure target = goal.figure(); target.facesMatter) {
        tones_ = pictureOf(target);
    }
}

Ghost Ghost::replay(const Goal& goal, const Folds& picks) {
    Ghost ghost(goal);
    for (const Fold pick : picks) {
        if (!ghost.allows(pick)) {
            throw InputError("line " + std::to_string(ghost.picks_.size() + 1) + ", " + toString(pick) +
                             ": the ghost cannot be unfolded along it");
        }
        ghost = ghost.after(pick);
    }
    return ghost;
}

bool Ghost::allows(Fold pick) const {
    if (std::ranges::count(boardFolds(), tones_ ? pick.on(FoldSide::InFront) : pick) == 0) {
        return false;
    }
    const Lattice stayed = region() & Lattice::keptBy(pick);
    return (!picks_.empty() || stayed == region()) && touchesCrease(stayed, pick);
}

bool Ghost::couldOpen(Fold pick) const {
    return allows(pick) && region().overlaps(Lattice::borderOf(pick)) &&
           imageOf(region() & Lattice::keptBy(pick)) == regions_.front();
}

Ghost Ghost::after(Fold pick) const {
    if (!allows(pick)) {
        throw std::logic_error("a pick that the ghost does not allow");
    }
    Ghost next = *this;
    next.regions_.push_back(region().unfolded(pick));
    next.picks_.push_back(pick);
    return next;
}

Ghost Ghost::undone() const {
    Ghost earlier = *this;
    if (!picks_.empty()) {
        earlier.regions_.pop_back();
        earlier.picks_.pop_back();
    }
    return earlier;
}

Figure Ghost::figure() const {
    return silhouettesOf(region());
}

bool Ghost::contains(const Position& paper) const {
    return region().contains(GuidePosition::of(paper).outline());
}

int Ghost::percentFor(const Position& paper) const {
    return percentOf(matchOf(imageOf(GuidePosition::of(paper).outline()), regions_.front()));
}

Folds Ghost::openingsFor(const Position& paper) const {
    std::multimap<int, Fold, std::greater<>> byMatch;
    for (const Fold pick : boardFolds()) {
        if (couldOpen(pick)) {
            byMatch.emplace(after(pick).percentFor(paper), pick);
        }
    }
    const auto picks = byMatch | std::views::values;
    return {picks.begin(), picks.end()};
}

Lattice Ghost::imageOf(const Lattice& part) const {
    Lattice image = part;
    for (const Fold pick : picks_ | std::views::reverse) {
        image = image.folded(pick);
    }
    return image;
}

Lattice Ghost::sourcesOf(Lattice part) const {
    for (const Fold pick : picks_) {
        part = part.unfolded(pick);
    }
    return part;
}

} // namespace orime
