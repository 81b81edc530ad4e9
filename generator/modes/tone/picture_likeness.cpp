#include "generator/modes/tone/picture_likeness.h"

#include <algorithm>
#include <cstdint>
#include <tuple>

namespace orime {
namespace {

/// Shifted as far down and to the left as the board allows.
TonePicture inCorner(const TonePicture& picture) {
    const Reach reach = picture.outline.reach();
    const int right = kBoardMin - reach.awayFrom(Direction::E);
    const int up = kBoardMin - reach.awayFrom(Direction::N);
    return {picture.outline.shifted(right, up), picture.front.shifted(right, up)};
}

/// A letter for each cell, with a stroke after each row, up to the last that holds anything.
std::string lettersOf(const Lattice& region) {
    std::string letters;
    for (std::uint64_t row : region.rows()) {
        for (; row != 0; row >>= kTrianglesInCell) {
            letters += static_cast<char>('a' + row % (1U << kTrianglesInCell));
        }
        letters += '/';
    }
    return letters.substr(0, letters.find_last_not_of('/') + 1);
}

} // namespace

std::string likenessOf(const TonePicture& picture) {
    constexpr int kImages = 8;
    TonePicture image = picture;
    TonePicture least = inCorner(picture);
    // Two mirrors at 45 degrees, taken in turn, give all the images.
    for (int i = 1; i < kImages; ++i) {
        image = image.flipped(i % 2 == 0 ? Direction::E : Direction::NW);
        const TonePicture placed = inCorner(image);
        if (std::tie(placed.outline.rows(), placed.front.rows()) <
            std::tie(least.outline.rows(), least.front.rows())) {
            least = placed;
        }
    }
    return lettersOf(least.outline) + ':' + lettersOf(least.front);
}

bool isOwnImage(const TonePicture& picture, Direction across) {
    return inCorner(picture.flipped(across)) == inCorner(picture);
}

} // namespace orime
