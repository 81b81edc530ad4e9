#include "geometry/lattice.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "geometry/bits.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

using Rows = Lattice::Rows;
using PaddedRows = Foldable::PaddedRows;
using Word = std::uint64_t;

constexpr int kCentre = (kBoardMin + kBoardMax) / 2;

/// Exchanges the bits under the mask with those that many places higher.
constexpr Word swapBits(Word word, Word mask, int distance) {
    const Word differing = (word ^ (word >> distance)) & mask;
    return word ^ differing ^ (differing << distance);
}

Rows flipX(Rows rows) {
    for (Word& row : rows) {
        row = std::rotl(row, 32);
        row = swapBits(row, lowerHalves(16), 16);
        row = swapBits(row, lowerHalves(8), 8);
        row = swapBits(row, lowerHalves(4), 4);
        row = swapBits(row, kEveryCell << Lattice::West, Lattice::East - Lattice::West);
    }
    return rows;
}

Rows flipY(const Rows& rows) {
    Rows flipped;
    for (int y = 0; y < kBoardSize; ++y) {
        flipped[y] = swapBits(rows[kBoardSize - 1 - y], kEveryCell << Lattice::South, 1);
    }
    return flipped;
}

/// In every square of 2 × `size` cells, exchanges the two quarters that lie off its diagonal.
template <int size>
void swapQuarters(Rows& rows) {
#pragma GCC unroll 8
    for (int square = 0; square < kBoardSize; square += 2 * size) {
#pragma GCC unroll 8
        for (int y = square; y < square + size; ++y) {
            const Word differing = ((rows[y] >> (4 * size)) ^ rows[y + size]) & lowerHalves(4 * size);
            rows[y] ^= differing << (4 * size);
            rows[y + size] ^= differing;
        }
    }
}

Rows transpose(Rows rows) {
    swapQuarters<8>(rows);
    swapQuarters<4>(rows);
    swapQuarters<2>(rows);
    swapQuarters<1>(rows);
    for (Word& row : rows) {
        row = swapBits(row, lowerHalves(1), 1); // west with south, north with east
    }
    return rows;
}

PaddedRows padded(const Lattice& region) {
    PaddedRows rows;
    for (int y = 0; y < kBoardSize; ++y) {
        rows[y] = 0;
        rows[y + kBoardSize] = region.rows()[y];
        rows[y + 2 * kBoardSize] = 0;
    }
    return rows;
}

/// By fewer cells than the board has.
Lattice shift(const PaddedRows& region, int right, int up) {
    const int bitsLeft = 4 * std::max(0, -right);
    const int bitsRight = 4 * std::max(0, right);
    const Word* const source = region.data() + kBoardSize - up;
    Rows rows;
    for (int y = 0; y < kBoardSize; ++y) {
        rows[y] = source[y] >> bitsLeft << bitsRight;
    }
    return Lattice(rows);
}

/// Moves an image in the line through the board's centre to where the image in the parallel crease lies.
Lattice shiftToCrease(const PaddedRows& flipped, Fold fold) {
    const Step step = stepOf(fold.direction);
    const int cells = (fold.offset() - (step.x + step.y) * kCentre) * (isDiagonal(fold.direction) ? 1 : 2);
    return std::abs(cells) < kBoardSize ? shift(flipped, cells * step.x, cells * step.y) : Lattice();
}

/// The greatest step · p on the board.
constexpr int boardReach(Direction direction) {
    const Step step = stepOf(direction);
    return std::max(step.x * kBoardMin, step.x * kBoardMax) +
           std::max(step.y * kBoardMin, step.y * kBoardMax);
}

struct CreaseMasks {
    Lattice kept;
    Lattice border;
};

/// Enough for any crease that touches the board, counted from -kOffsets / 2.
constexpr int kOffsets = 4 * kBoardMax + 2;

std::size_t placeOf(Direction direction, int offset) {
    return static_cast<int>(direction) * kOffsets + kOffsets / 2 + offset;
}

std::vector<CreaseMasks> makeMasks() {
    std::vector<CreaseMasks> masks(kDirections.size() * kOffsets);
    for (const Direction direction : kDirections) {
        const Step step = stepOf(direction);
        const auto along = [step](Vertex corner) { return step.x * corner.x + step.y * corner.y; };
        for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
            const std::array<Vertex, 3> corners = cornersOf(triangle);
            const int offset = along(std::ranges::min(corners, {}, along)) >> 1;
            CreaseMasks& nearest = masks[placeOf(direction, offset)];
            nearest.kept.add(triangle);
            if (std::ranges::count(corners, kVertexScale * offset, along) == 2) {
                nearest.border.add(triangle);
            }
        }
        for (int offset = kOffsets / 2 - 2; offset >= -kOffsets / 2; --offset) {
            Lattice& kept = masks[placeOf(direction, offset)].kept;
            kept = kept | masks[placeOf(direction, offset + 1)].kept;
        }
    }
    return masks;
}

const CreaseMasks& masksOf(Fold fold) {
    static const std::vector<CreaseMasks> masks = makeMasks();
    return masks[placeOf(fold.direction, fold.offset())];
}

} // namespace

int Reach::lastOnBoard(Direction direction) const {
    if (!isDiagonal(direction)) {
        return (boardReach(direction) + awayFrom(direction)) >> 1;
    }
    // A diagonal fold turns the paper's extent along one axis into the flap's along the other.
    const Direction left = turned(direction, 1);
    const Direction right = turned(direction, -1);
    return std::min(boardReach(left) + awayFrom(right), boardReach(right) + awayFrom(left));
}

std::optional<Refusal> Reach::refusal(Fold fold) const {
    const Direction numbered = senseOf(fold.direction) > 0 ? fold.direction : turned(fold.direction, 4);
    if (fold.crease <= awayFrom(numbered) || fold.crease >= towards(numbered)) {
        return Refusal::MissesPaper;
    }
    return fold.offset() > lastOnBoard(fold.direction) ? std::optional(Refusal::OffBoard) : std::nullopt;
}

Folds Reach::legalFolds() const {
    Folds folds;
    folds.reserve(kDirections.size() * kBoardSize);
    for (const Direction direction : kDirections) {
        const int last = std::min(towards(direction) - 1, lastOnBoard(direction));
        for (int offset = awayFrom(direction) + 1; offset <= last; ++offset) {
            folds.push_back(foldAt(direction, offset));
        }
    }
    return folds;
}

const Lattice& Lattice::keptBy(Fold fold) {
    return masksOf(fold).kept;
}

const Lattice& Lattice::borderOf(Fold fold) {
    return masksOf(fold).border;
}

std::vector<int> Lattice::triangles() const {
    std::vector<int> numbers;
    numbers.reserve(area());
    forEachBit(rows_, [&](int triangle) { numbers.push_back(triangle); });
    return numbers;
}

int Lattice::area() const {
    // Counted in bytes, which needs no instruction that some processors lack. No byte passes 8 × 16.
    Word bytes = 0;
    for (Word row : rows_) {
        row -= (row >> 1) & lowerHalves(1);
        row = (row & lowerHalves(2)) + ((row >> 2) & lowerHalves(2));
        bytes += (row + (row >> 4)) & lowerHalves(4);
    }
    const Word pairs = (bytes & lowerHalves(8)) + ((bytes >> 8) & lowerHalves(8));
    return static_cast<int>((pairs * 0x0001000100010001U) >> 48);
}

Reach Lattice::reach() const {
    std::array<int, 8> farthest;
    farthest.fill(std::numeric_limits<int>::min());
    const auto extend = [&farthest](Direction direction, int distance) {
        int& known = farthest[static_cast<std::size_t>(direction)];
        known = std::max(known, distance);
    };
    for (int row = 0; row < kBoardSize; ++row) {
        if (rows_[row] == 0) {
            continue;
        }
        const int first = std::countr_zero(rows_[row]) / 4;
        const int last = (63 - std::countl_zero(rows_[row])) / 4;
        // 1 if the cell's triangles include its corner between those two sides.
        const auto corner = [&](int column, Side one, Side other) {
            return static_cast<int>(
                ((rows_[row] >> (4 * column + one)) | (rows_[row] >> (4 * column + other))) & 1U);
        };
        const int y = row + kBoardMin;
        const int left = first + kBoardMin;
        const int right = last + kBoardMin;
        extend(Direction::E, right + 1);
        extend(Direction::N, y + 1);
        extend(Direction::W, -left);
        extend(Direction::S, -y);
        extend(Direction::NE, right + y + 1 + corner(last, North, East));
        extend(Direction::SE, right - y + corner(last, South, East));
        extend(Direction::NW, y - left + corner(first, North, West));
        extend(Direction::SW, -left - y - 1 + corner(first, South, West));
    }
    return Reach(farthest);
}

Lattice Lattice::flipped(Direction direction) const {
    switch (static_cast<Direction>(static_cast<int>(direction) % 4)) {
        case Direction::E:
            return Lattice(flipX(rows_));
        case Direction::N:
            return Lattice(flipY(rows_));
        case Direction::NW:
            return Lattice(transpose(rows_));
        default:
            return Lattice(flipY(transpose(flipY(rows_))));
    }
}

Lattice Lattice::shifted(int right, int up) const {
    return shift(padded(*this), right, up);
}

Lattice Lattice::mirrored(Fold fold) const {
    return shiftToCrease(padded(flipped(fold.direction)), fold);
}

Lattice Lattice::carriedBy(const Folds& folds) const {
    Lattice image = *this;
    for (const Fold fold : folds) {
        image = image.folded(fold);
    }
    return image;
}

Lattice Lattice::unfolded(Fold fold) const {
    const Lattice kept = *this & keptBy(fold);
    return kept | kept.mirrored(fold);
}

std::optional<Lattice> Lattice::foldedIfLegal(const Folds& folds) const {
    Lattice paper = *this;
    for (const Fold fold : folds) {
        if (paper.reach().refusal(fold)) {
            return std::nullopt;
        }
        paper = paper.folded(fold);
    }
    return paper;
}

std::size_t LatticeHash::operator()(const Lattice& lattice) const {
    Word hash = 0;
    for (const Word row : lattice.rows()) {
        hash = std::rotl(hash, 29) + (row ^ (row >> 31)) * 0x9e3779b97f4a7c15U;
    }
    hash = (hash ^ (hash >> 32)) * 0xbf58476d1ce4e5b9U;
    return static_cast<std::size_t>(hash ^ (hash >> 32));
}

Foldable::Foldable(const Lattice& region)
    : region_(region),
      flips_{padded(region.flipped(Direction::E)), padded(region.flipped(Direction::NE)),
             padded(region.flipped(Direction::N)), padded(region.flipped(Direction::NW))} {}

Lattice Foldable::mirrored(Fold fold) const {
    return shiftToCrease(flips_[static_cast<std::size_t>(fold.direction) % 4], fold);
}

} // namespace orime
