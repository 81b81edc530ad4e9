#include "generator/find/exploration.h"

#include <algorithm>
#include <functional>

#include "geometry/sheet.h"

namespace orime {
namespace {

/// With their marks and places in the queues, they take under 200 MiB.
constexpr std::size_t kMaxShapesExplored = 4'000'000;

/// Either side of a crease may be the flap, and the two results are mirror images. Moving the smaller side
/// keeps the paper near the sheet's place, where every further crease can be made.
std::optional<Fold> gentlerSideOf(Fold fold, const Lattice& paper, const Reach& reach) {
    const bool keepsMore = 2 * (paper & Lattice::keptBy(fold)).area() >= paper.area();
    for (const Fold side : {keepsMore ? fold : fold.reversed(), keepsMore ? fold.reversed() : fold}) {
        if (!reach.refusal(side)) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace

Exploration::Exploration(int leastArea, std::size_t shortlisted)
    : leastArea_(leastArea), shortlisted_(shortlisted), nodes_(1) {
    waiting_.front().emplace(0.0F, 0);
}

bool Exploration::lap(Gauge& gauge, int maxFolds) {
    bool hasMoved = false;
    for (int folds = 0; folds < maxFolds && nodes_.size() < kMaxShapesExplored; ++folds) {
        if (!waiting_[folds].empty()) {
            const std::uint32_t node = waiting_[folds].top().second;
            waiting_[folds].pop();
            expand(node, gauge);
            hasMoved = true;
        }
    }
    return hasMoved;
}

std::vector<Folds> Exploration::takeHopefuls() {
    const std::size_t first = std::exchange(taken_, nodes_.size());
    std::vector<Folds> ways;
    for (const std::vector<Rated>& shortlist : shortlists_) {
        for (const Rated& rated : shortlist) {
            if (rated.second >= first) {
                ways.push_back(wayTo(rated.second));
            }
        }
    }
    return ways;
}

void Exploration::expand(std::uint32_t node, Gauge& gauge) {
    const Folds way = wayTo(node);
    const int folds = static_cast<int>(way.size()) + 1;
    const Lattice paper = Sheet::square().folded(way);
    const Reach reach = paper.reach();
    const Foldable foldable(paper);
    for (const Direction direction : {Direction::E, Direction::NE, Direction::N, Direction::NW}) {
        for (int offset = reach.awayFrom(direction) + 1; offset < reach.towards(direction); ++offset) {
            ++work_;
            const std::optional<Fold> fold = gentlerSideOf(foldAt(direction, offset), paper, reach);
            const Lattice folded = fold ? foldable.folded(*fold) : Lattice();
            if (folded.area() < leastArea_) {
                continue;
            }
            if (const Centred centred(folded); isNew(centred.region, folds)) {
                add({node, *fold}, folds, static_cast<float>(gauge.estimate(centred)));
            }
        }
    }
}

void Exploration::add(const Node& node, int folds, float estimate) {
    const Rated rated{estimate, static_cast<std::uint32_t>(nodes_.size())};
    nodes_.push_back(node);
    if (folds < kMaxFoundFolds) {
        waiting_[folds].push(rated);
    }
    std::vector<Rated>& shortlist = shortlists_[folds];
    if (shortlist.size() < shortlisted_ || estimate > shortlist.back().first) {
        shortlist.insert(std::ranges::upper_bound(shortlist, rated, std::greater()), rated);
        shortlist.resize(std::min(shortlist.size(), shortlisted_));
    }
}

Folds Exploration::wayTo(std::uint32_t node) const {
    Folds folds;
    for (; node != 0; node = nodes_[node].parent) {
        folds.push_back(nodes_[node].fold);
    }
    std::ranges::reverse(folds);
    return folds;
}

bool Exploration::isNew(const Lattice& centred, int folds) {
    constexpr std::uint64_t kAll = ~std::uint64_t{0};
    const Mark mark{LatticeHash()(centred) & (kAll >> kFoldBits), folds & ~(kAll << kFoldBits)};
    Mark* known = marks_.find(mark.hash, [](Mark /*held*/) { return true; });
    if (known == nullptr) {
        marks_.add(mark);
        return true;
    }
    if (known->folds <= mark.folds) {
        return false;
    }
    *known = mark;
    return true;
}

} // namespace orime
