#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "geometry/fold.h"
#include "geometry/fraction.h"

namespace orime {

inline constexpr int kBoardSize = kBoardMax - kBoardMin;
inline constexpr int kBoardTriangles = 4 * kBoardSize * kBoardSize;
inline constexpr int kSheetTriangles = 4 * kSheetSize * kSheetSize;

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
/// triangles onto triangles, so this is exact.
class Lattice {
public:
    /// A word for each row of cells, from the bottom; in it four bits for each cell, from the left.
    using Rows = std::array<std::uint64_t, kBoardSize>;

    /// A triangle's bit within its cell, named for the cell's edge that it lies on.
    enum Side : std::uint8_t { West, South, North, East };

    Lattice() = default;
    explicit Lattice(const Rows& rows) : rows_(rows) {}

    /// The flat sheet.
    static Lattice sheet();

    /// The sheet after those folds. Throws InputError, naming the first that is refused.
    static Lattice after(const Folds& folds);

    /// The half of the board on which the fold leaves the paper. Its crease must touch the board.
    static const Lattice& keptBy(Fold fold);

    const Rows& rows() const { return rows_; }

    /// Triangles are numbered 64 × row + 4 × column + side.
    bool has(int triangle) const { return ((rows_[triangle / 64] >> (triangle % 64)) & 1U) != 0; }
    void add(int triangle) { rows_[triangle / 64] |= std::uint64_t{1} << (triangle % 64); }

    /// In triangles.
    int area() const;

    /// The region must not be empty.
    Reach reach() const;

    /// The mirror image in the line through the board's centre that lies across that direction.
    Lattice flipped(Direction direction) const;

    /// The mirror image in the crease, less whatever leaves the board.
    Lattice mirrored(Fold fold) const;

    /// Whether the fold is legal is for reach() to say.
    Lattice folded(Fold fold) const { return (*this | mirrored(fold)) & keptBy(fold); }

    bool contains(const Lattice& other) const {
        std::uint64_t outside = 0;
        for (int y = 0; y < kBoardSize; ++y) {
            outside |= other.rows_[y] & ~rows_[y];
        }
        return outside == 0;
    }

    friend Lattice operator&(Lattice first, const Lattice& second) {
        for (int y = 0; y < kBoardSize; ++y) {
            first.rows_[y] &= second.rows_[y];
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
    explicit Foldable(const Lattice& region);

    Lattice mirrored(Fold fold) const;
    Lattice folded(Fold fold) const { return (region_ | mirrored(fold)) & Lattice::keptBy(fold); }

private:
    Lattice region_;
    std::array<Lattice, 4> flips_;
};

} // namespace orime
