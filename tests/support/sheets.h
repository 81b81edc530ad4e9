#pragma once

#include <vector>

#include "geometry/sheet.h"

// Sheets other than the square.
namespace orime::test {

inline Sheet ribbon() {
    return Sheet({Sheet::Rectangle{-4, 3, 12, 5}});
}

inline Sheet corner() {
    return Sheet({{0, 0, 8, 3}, {0, 0, 3, 8}});
}

inline Sheet cross() {
    return Sheet({{0, 3, 8, 5}, {3, 0, 5, 8}});
}

inline Sheet frame() {
    return Sheet({{0, 0, 8, 2}, {0, 6, 8, 8}, {0, 0, 2, 8}, {6, 0, 8, 8}});
}

inline std::vector<Sheet> otherSheets() {
    return {ribbon(), corner(), cross(), frame()};
}

} // namespace orime::test
