#include "app/cli/picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <boost/algorithm/string/trim.hpp>

#include "geometry/figure/cover.h"

namespace orime::cli {
namespace {

using Lines = std::vector<std::string>;

std::string letterAt(const Figure& figure, Point corner) {
    for (const Patch& cell : figure.patches) {
        if (cell.covers(corner + Point{0.5, 0.5})) {
            return {static_cast<char>('A' + dyeIndex(cell.ink)), ' '};
        }
    }
    return "  ";
}

std::string blocksAt(const Figure& figure, Point corner) {
    // The centres of a cell's quarters lie on its diagonals, so look a little above them.
    constexpr std::array blocks{" ", "▄", "▀", "█"};
    std::string cell;
    for (const double x : {0.25, 0.75}) {
        const bool lower = figure.covers(corner + Point{x, 0.3});
        const bool upper = figure.covers(corner + Point{x, 0.8});
        cell += blocks.at((upper ? 2 : 0) + (lower ? 1 : 0));
    }
    return cell;
}

/// The front is solid, and the back and any scrap shaded. Shading has no half blocks, so this looks at one
/// point a character.
std::string tonesAt(const Figure& figure, Point corner) {
    std::string cell;
    for (const double x : {0.2, 0.8}) {
        const char* shade = " ";
        for (const Patch& patch : figure.patches) {
            if (patch.covers(corner + Point{x, 0.5})) {
                shade = patch.ink == Ink::Back || patch.ink == Ink::TargetBack || patch.ink == Ink::Scrap
                            ? "░"
                            : "█";
            }
        }
        cell += shade;
    }
    return cell;
}

/// Two characters for the cell with that bottom left corner.
std::string cellAt(const Figure& figure, Point corner) {
    if (figure.isGrid()) {
        return letterAt(figure, corner);
    }
    return figure.facesMatter || figure.scrap ? tonesAt(figure, corner) : blocksAt(figure, corner);
}

Lines panelOf(const std::string& title, const Figure& figure) {
    const Box box = figure.bounds();
    const int left = static_cast<int>(std::floor(box.min.x));
    const int right = static_cast<int>(std::ceil(box.max.x));
    const int bottom = static_cast<int>(std::floor(box.min.y));
    const int top = static_cast<int>(std::ceil(box.max.y));
    Lines lines{title};
    for (int y = top - 1; y >= bottom; --y) {
        std::string& line = lines.emplace_back();
        for (int x = left; x < right; ++x) {
            line += cellAt(figure, {static_cast<double>(x), static_cast<double>(y)});
        }
    }
    lines.push_back("x " + std::to_string(left) + " to " + std::to_string(right) + ", y " +
                    std::to_string(bottom) + " to " + std::to_string(top));
    return lines;
}

/// In characters, of which UTF-8's continuation bytes are none.
std::size_t widthOf(const std::string& line) {
    return std::ranges::count_if(line, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; });
}

} // namespace

std::string pictureOf(const Figure& paper, const Goal& goal) {
    constexpr std::size_t gap = 5;
    Lines left = panelOf("Paper", inKinds(paper));
    Lines right = panelOf("Target", goal.figure());
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
    const std::size_t column = widthOf(std::ranges::max(left, {}, widthOf)) + gap;
    std::string picture;
    for (std::size_t i = 0; i < left.size(); ++i) {
        picture +=
            boost::trim_right_copy("  " + left[i] + std::string(column - widthOf(left[i]), ' ') + right[i]);
        picture += '\n';
    }
    return picture;
}

} // namespace orime::cli
