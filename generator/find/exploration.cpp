#include "generator/find/exploration.h"

#include <algorithm>
#include <functional>

#include "generator/find/facing.h"

namespace orime {
namespace {

/// Where symmetry is preferred, it counts for this much of a match.
constexpr double kSymmetryBonus = 0.1;

/// The first of the mirrors in which the paper is its own image.
std::optional<Symmetry> mirrorOf(const Lattice& paper) {
    for (const auto& [direction, mirror] : kMirrors) {
        if (isSymmetricAcross(paper, direction)) {
            return mirror;
        }
    }
    return std::nullopt;
}

bool isSymmetric(const Centred& paper) {
    // A mirror runs through the centroid, which rules out most at once.
    constexpr double kRounding = 1e-9;
    const auto [x, y] = paper.offset;
    return (y < kRounding || x > 0.5 - kRounding || x - y < kRounding) && mirrorOf(paper.region);
}

/// The same fold on the other side of paper that is its own image in that mirror.
Fold imageOf(Fold fold, Symmetry mirror, const Reach& reach) {
    const Direction direction = mirror.apply(fold).direction;
    const int depth = fold.offset() - reach.awayFrom(fold.direction);
    return foldAt(direction, reach.awayFrom(direction) + depth);
}

/// A ribbon that has been folded only along its length. It has no centroid, and looks like nothing.
bool spansBoard(const Lattice& paper) {
    constexpr std::uint64_t kFirstColumn = 0xf;
    std::uint64_t columns = 0;
    for (const std::uint64_t row : paper.rows()) {
        columns |= row;
    }
    return ((columns & kFirstColumn) != 0 && (columns >> 60) != 0) ||
           (paper.rows().front() != 0 && paper.rows().back() != 0);
}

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

Exploration::Exploration(const Scope& scope) : scope_(scope), nodes_(1) {
    waiting_.front().emplace(0.0F, 0);
}

bool Exploration::lap(Gauge& gauge, int maxFolds) {
    bool hasMoved = false;
    for (int folds = 0; folds < maxFolds && nodes_.size() < scope_.mostShapes; ++folds) {
        if (!waiting_[folds].empty()) {
            const std::uint32_t node = waiting_[folds].top().second;
            waiting_[folds].pop();
            expand(node, gauge, maxFolds);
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

void Exploration::expand(std::uint32_t node, Gauge& gauge, int maxFolds) {
    const Folds way = wayTo(node);
    const int folds = static_cast<int>(way.size()) + 1;
    const Lattice paper = scope_.sheet.folded(way);
    const Reach reach = paper.reach();
    const Foldable foldable(paper);
    // Symmetry is mostly kept by folding both sides alike. The lopsided shape in between would wait too long.
    const std::optional<Symmetry> mirror =
        scope_.prefersSymmetry && folds < maxFolds ? mirrorOf(paper) : std::nullopt;
    for (const Direction direction : {Direction::E, Direction::NE, Direction::N, Direction::NW}) {
        for (int offset = reach.awayFrom(direction) + 1; offset < reach.towards(direction); ++offset) {
            const std::optional<Fold> fold = gentlerSideOf(foldAt(direction, offset), paper, reach);
            const Lattice folded = fold ? foldable.folded(*fold) : Lattice();
            if (const std::optional<float> estimate = rate(folded, folds, gauge)) {
                add({node, *fold}, folds, *estimate);
                const auto between = static_cast<std::uint32_t>(nodes_.size() - 1);
                if (const Fold image = mirror ? imageOf(*fold, *mirror, reach) : *fold;
                    mirror && !folded.reach().refusal(image)) {
                    if (const std::optional<float> ofBoth = rate(folded.folded(image), folds + 1, gauge)) {
                        add({between, image}, folds + 1, *ofBoth);
                    }
                }
            }
        }
    }
}

std::optional<float> Exploration::rate(const Lattice& paper, int folds, Gauge& gauge) {
    ++work_;
    if (paper.area() < scope_.leastArea || spansBoard(paper)) {
        return std::nullopt;
    }
    const Centred centred(paper);
    if (!isNew(centred.region, folds)) {
        return std::nullopt;
    }
    return static_cast<float>(gauge.estimate(centred) +
                              (scope_.prefersSymmetry && isSymmetric(centred) ? kSymmetryBonus : 0));
}

void Exploration::add(const Node& node, int folds, float estimate) {
    const Rated rated{estimate, static_cast<std::uint32_t>(nodes_.size())};
    nodes_.push_back(node);
    if (folds < kMaxFoundFolds) {
        waiting_[folds].push(rated);
    }
    std::vector<Rated>& shortlist = shortlists_[folds];
    if (shortlist.size() < scope_.shortlisted || estimate > shortlist.back().first) {
        shortlist.insert(std::ranges::upper_bound(shortlist, rated, std::greater()), rated);
        shortlist.resize(std::min(shortlist.size(), scope_.shortlisted));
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
