#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace orime {

// Coordinates are in eighths of the square sheet's side, x to the right and y up.
inline constexpr int kSquareSize = 8;
inline constexpr int kBoardMin = -4;
inline constexpr int kBoardMax = 12;

/// Where the flap travels. Listed anticlockwise, 45 degrees apart.
enum class Direction : std::uint8_t { E, NE, N, NW, W, SW, S, SE };

inline constexpr std::array kDirections{Direction::E, Direction::NE, Direction::N, Direction::NW,
                                        Direction::W, Direction::SW, Direction::S, Direction::SE};

/// A step along the guide: each part is -1, 0 or 1.
struct Step {
    int x = 0;
    int y = 0;
};

constexpr Step stepOf(Direction direction) {
    constexpr std::array<Step, 8> steps{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    return steps[static_cast<std::size_t>(direction)];
}

/// The direction that many 45-degree turns further anticlockwise.
constexpr Direction turned(Direction direction, int turns) {
    return static_cast<Direction>((static_cast<int>(direction) + turns) & 7);
}

constexpr bool isDiagonal(Direction direction) {
    return static_cast<int>(direction) % 2 == 1;
}

/// 1 if the flap travels towards higher crease numbers (E, NE, N, SE), else -1.
constexpr int senseOf(Direction direction) {
    return direction <= Direction::N || direction == Direction::SE ? 1 : -1;
}

/// Where the flap lands: on top of the rest of the paper, or under it.
enum class FoldSide : std::uint8_t { InFront, Behind };

inline constexpr std::array kFoldSides{FoldSide::InFront, FoldSide::Behind};

/// A crease is x = k, y = k, x + y = k or x - y = k, whichever lies across the flap's direction.
struct Fold {
    Direction direction = Direction::E;
    int crease = 0;
    FoldSide side = FoldSide::InFront;

    constexpr bool isBehind() const { return side == FoldSide::Behind; }

    /// The same flap, landing on that side.
    constexpr Fold on(FoldSide other) const { return {direction, crease, other}; }

    /// The crease is the line step · p = offset, and the flap lies where step · p is less.
    constexpr int offset() const { return senseOf(direction) * crease; }

    /// The same crease with the other side as the flap.
    constexpr Fold reversed() const { return {turned(direction, 4), crease, side}; }

    auto operator<=>(const Fold&) const = default;
};

using Folds = std::vector<Fold>;

/// Every fold in front whose crease crosses the board, in a fixed order.
const Folds& boardFolds();

/// Why a fold cannot be made.
enum class Refusal : std::uint8_t { MissesPaper, OffBoard, Diagonal, Overhangs, Behind, Clash };

/// The name that scripts see, such as "misses-paper".
std::string_view codeOf(Refusal refusal);

} // namespace orime
