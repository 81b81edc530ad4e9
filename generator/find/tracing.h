#pragma once

#include <optional>
#include <vector>

#include "generator/find/outline.h"

namespace orime {

/// Which pixels of a picture belong to its silhouette.
struct Mask {
    int width = 0;
    int height = 0;
    std::vector<bool> pixels; ///< row by row, from the top

    bool has(int x, int y) const {
        return x >= 0 && x < width && y >= 0 && y < height && pixels[y * width + x];
    }
};

/// The line around the largest piece, holes and all, scaled to fit the sheet and centred on it. Nothing if
/// there is no piece, or only a hair.
std::optional<Outline> tracedOutlineOf(const Mask& mask);

} // namespace orime
