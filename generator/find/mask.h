#pragma once

#include <vector>

namespace orime {

/// Which pixels of a picture belong to something.
struct Mask {
    int width = 0;
    int height = 0;
    std::vector<bool> pixels; ///< row by row, from the top

    /// Those for which `belongs(x, y)` holds.
    template <typename Predicate>
    static Mask of(int width, int height, Predicate belongs) {
        Mask mask{width, height, {}};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                mask.pixels.push_back(belongs(x, y));
            }
        }
        return mask;
    }

    bool has(int x, int y) const {
        return x >= 0 && x < width && y >= 0 && y < height && pixels[y * width + x];
    }
};

} // namespace orime
