#include "generator/find/exploration.h"

#include <algorithm>
#include <functional>

namespace orime {
namespace {

/// With their marks and places in the queues, they take under 200 MiB.
constexpr std::size_t kMaxShapesExplored = 4'000'000;

constexpr int kFoldBits = 3;
static_assert(kMaxFoundFolds < 1 << kFoldBits);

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
    : leastArea_(leastArea), shortlisted_(shortlisted), nodes_(1), marks_(1024) {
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
    const Lattice paper = Lattice::after(way);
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
    if (2 * nodes_.size() > marks_.size()) {
        for (const std::uint64_t mark :
             std::exchange(marks_, std::vector<std::uint64_t>(2 * marks_.size()))) {
            if (mark != 0) {
                slotFor(mark) = mark;
            }
        }
    }
    const std::uint64_t mark = std::uint64_t{LatticeHash()(centred)} << kFoldBits | folds;
    std::uint64_t& slot = slotFor(mark);
    if (slot != 0 && slot <= mark) {
        return false;
    }
    slot = mark;
    return true;
}

std::uint64_t& Exploration::slotFor(std::uint64_t mark) {
    const std::uint64_t hash = mark >> kFoldBits;
    for (std::uint64_t place = hash;; ++place) {
        std::uint64_t& slot = marks_[place & (marks_.size() - 1)];
        if (slot == 0 || slot >> kFoldBits == hash) {
            return slot;
        }
    }
}

} // namespace orime
