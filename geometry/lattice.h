#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/fold.h"
#include "geometry/fraction.h"

namespace orime {

inline constexpr int kBoardSize = kBoardMax - kBoardMin;
inline constexpr int kTrianglesInCell = 4;
inline constexpr int kBoardTriangles = kTrianglesInCell * kBoardSize * kBoardSize;
inline constexpr int kSquareTriangles = kTrianglesInCell * kSquareSize * kSquareSize;

/// In a row of a Lattice, the first bit of each cell.
inline constexpr std::uint64_t kEveryCell = 0x1111111111111111U;

/// The octagon of guide lines around a region. It alone decides which folds are legal.
class Reach {
public:
    explicit Reach(const std::array<int, 8>& farthest) : farthest_(farthest) {}

    /// The greatest step · p in the region, rounded up.
    int towards(Direction direction) const { return farthest_[static_cast<std::size_t>(direction)]; }

    /// The least step · p in the region, rounded down.
    int awayFrom(Direction direction) const { return -towards(turned(direction, 4)); }

    std::optional<Refusal> refusal(Fold fold) const;

    /// In the order of kDirections, then by offset.
    Folds legalFolds() const;

private:
    /// The greatest offset at which a flap travelling that way lands on the board.
    int lastOnBoard(Direction direction) const;

    std::array<int, 8> farthest_;
};

/// The fold that travels that way, over the line step · p = offset.
constexpr Fold foldAt(Direction direction, int offset) {
    return {direction, senseOf(direction) * offset};
}

/// A region of the board as 1,024 bits. Both diagonals cut each cell into four triangles, and every fold maps
/// triangles onto triangles, so this is exact. A region has no faces, so a fold's side makes no difference.
class Lattice {
public:
    /// A word for each row of cells, from the bottom; in it four bits for each cell, from the left.
    using Rows = std::array<std::uint64_t, kBoardSize>;

    /// A triangle's bit within its cell, named for the cell's edge that it lies on.
    enum Side : std::uint8_t { West, South, North, East };

    Lattice() = default;
    explicit Lattice(const Rows& rows) : rows_(rows) {}

    /// The half of the board on which the fold leaves the paper. Its crease must touch the board.
    static const Lattice& keptBy(Fold fold);

    /// The triangles of that half that have an edge on the crease.
    static const Lattice& borderOf(Fold fold);

    const Rows& rows() const { return rows_; }

    /// Triangles are numbered 64 × row + 4 × column + side.
    bool has(int triangle) const { return ((rows_[triangle >> 6] >> (triangle & 63)) & 1U) != 0; }
    void add(int triangle) { rows_[triangle >> 6] |= std::uint64_t{1} << (triangle & 63); }

    std::vector<int> triangles() const;

    /// In triangles.
    int area() const;

    /// The region must not be empty.
    Reach reach() const;

    /// The mirror image in the line through the board's centre that lies across that direction.
    Lattice flipped(Direction direction) const;

    /// Moved by that many cells, which must be fewer than the board has, less whatever leaves the board.
    Lattice shifted(int right, int up) const;

    /// The mirror image in the crease, less whatever leaves the board.
    Lattice mirrored(Fold fold) const;

    /// Whether the fold is legal is for reach() to say.
    Lattice folded(Fold fold) const { return (*this | mirrored(fold)) & keptBy(fold); }

    /// Where the folds take the region, legal or not.
    Lattice carriedBy(const Folds& folds) const;
    /// The largest region that the fold maps into this one.
    Lattice unfolded(Fold fold) const;
    /// Nothing if one of them is refused.
    std::optional<Lattice> foldedIfLegal(const Folds& folds) const;

    bool isEmpty() const { return !overlaps(*this); }

    bool contains(const Lattice& other) const {
        std::uint64_t outside = 0;
        for (int y = 0; y < kBoardSize; ++y) {
            outside |= other.rows_[y] & ~rows_[y];
        }
        return outside == 0;
    }

    bool overlaps(const Lattice& other) const {
        std::uint64_t shared = 0;
        for (int y = 0; y < kBoardSize; ++y) {
            shared |= other.rows_[y] & rows_[y];
        }
        return shared != 0;
    }

    friend Lattice operator&(Lattice first, const Lattice& second) {
        for (int y = 0; y < kBoardSize; ++y) {
            first.rows_[y] &= second.rows_[y];
        }
        return first;
    }

    /// The first without the second.
    friend Lattice operator-(Lattice first, const Lattice& second) {
        for (int y = 0; y < kBoardSize; ++y) {
            first.rows_[y] &= ~second.rows_[y];
        }
        return first;
    }

    friend Lattice operator|(Lattice first, const Lattice& second) {
        for (int y = 0; y < kBoardSize; ++y) {
            first.rows_[y] |= second.rows_[y];
        }
        return first;
    }

    bool operator==(const Lattice&) const = default;

private:
    Rows rows_{};
};

/// The triangle's mirror image in the crease, unless that is off the board.
inline std::optional<int> mirrorImageOf(int triangle, Fold fold) {
    using enum Lattice::Side;
    static constexpr std::array<std::array<Lattice::Side, 4>, 4> sides{{{East, South, North, West},
                                                                        {North, East, West, South},
                                                                        {West, North, South, East},
                                                                        {South, West, East, North}}};
    const Step step = stepOf(fold.direction);
    const int x = (triangle >> 2) & 15;
    const int y = triangle >> 6;
    // Twice the way from the cell's centre to the crease, as a change in step · p.
    const int gap =
        2 * (fold.offset() - step.x * (x + kBoardMin) - step.y * (y + kBoardMin)) - step.x - step.y;
    const int cells = isDiagonal(fold.direction) ? gap / 2 : gap;
    const int column = x + cells * step.x;
    const int row = y + cells * step.y;
    if (std::min(column, row) < 0 || std::max(column, row) >= kBoardSize) {
        return std::nullopt;
    }
    return 64 * row + 4 * column + sides[static_cast<std::size_t>(fold.direction) % 4][triangle & 3];
}

/// The area that both cover, over the area that either covers.
inline Fraction matchOf(const Lattice& first, const Lattice& second) {
    return {(first & second).area(), (first | second).area()};
}

struct LatticeHash {
    std::size_t operator()(const Lattice& lattice) const;
};

/// One region, made ready for many folds: with its four flips at hand, each costs only a shift and a mask.
class Foldable {
public:
    /// A board of empty rows below and above lets any shift be read without a test.
    using PaddedRows = std::array<std::uint64_t, 3 * kBoardSize>;

    explicit Foldable(const Lattice& region);

    Lattice mirrored(Fold fold) const;
    Lattice folded(Fold fold) const { return (region_ | mirrored(fold)) & Lattice::keptBy(fold); }

private:
    Lattice region_;
    std::array<PaddedRows, 4> flips_;
};

} // namespace orime
