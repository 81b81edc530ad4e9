#include "generator/search/witnesses.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "geometry/lattice_outline.h"

namespace orime {
namespace {

constexpr int kLists = 8;

/// Between the middles of their long edges.
int squaredDistance(int first, int second) {
    const auto a = cornersOf(first);
    const auto b = cornersOf(second);
    const int x = a[0].x + a[1].x - b[0].x - b[1].x;
    const int y = a[0].y + a[1].y - b[0].y - b[1].y;
    return x * x + y * y;
}

} // namespace

Witnesses::Witnesses(const Lattice& target) {
    // Each witness is the triangle farthest from those before it, since near ones would tell the same story.
    const std::vector<int> triangles = target.triangles();
    std::vector<int> gaps(triangles.size(), std::numeric_limits<int>::max());
    for (; size_ < kLists; ++size_) {
        const int witness = triangles[std::ranges::max_element(gaps) - gaps.begin()];
        sources_[size_] = static_cast<std::uint16_t>(witness + kEndsList);
        for (std::size_t i = 0; i < triangles.size(); ++i) {
            gaps[i] = std::min(gaps[i], squaredDistance(witness, triangles[i]));
        }
    }
}

Witnesses Witnesses::unfolded(Fold fold) const {
    const Lattice& kept = Lattice::keptBy(fold);
    Witnesses longer;
    std::uint16_t end = 0;
    for (int i = 0; i < size_ && end + 2U <= sources_.size(); ++i) {
        if (const int source = sources_[i] % kEndsList; kept.has(source)) {
            longer.sources_[end++] = static_cast<std::uint16_t>(source);
            if (const auto image = mirrorImageOf(source, fold)) {
                longer.sources_[end++] = static_cast<std::uint16_t>(*image);
            }
        }
        if (sources_[i] >= kEndsList && end > longer.size_) {
            longer.sources_[end - 1] += kEndsList;
            longer.size_ = end;
        }
    }
    return longer;
}

} // namespace orime
