#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "geometry/lattice.h"

namespace orime {

/// A quick test that a chain of folds would cover the target, and not merely land inside it. For each of a
/// few far-flung triangles of the target it lists the sources: the triangles that the chain carries there.
class Witnesses {
public:
    /// For the chain of no folds.
    explicit Witnesses(const Lattice& target);

    /// For the chain with that fold in front. Lists that no longer fit are dropped, which only weakens the
    /// test.
    Witnesses unfolded(Fold fold) const;

    /// Added to the last source of each list.
    static constexpr std::uint16_t kEndsList = kBoardTriangles;

    /// One list after another. Paper must have a source in each.
    std::span<const std::uint16_t> sources() const { return {sources_.data(), size_}; }

private:
    Witnesses() = default;

    std::array<std::uint16_t, 31> sources_{};
    std::uint16_t size_ = 0;
};

} // namespace orime
