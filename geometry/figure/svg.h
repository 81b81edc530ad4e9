#pragma once

#include <array>
#include <string>
#include <vector>

#include "geometry/figure/figure.h"

namespace orime {

/// Any colours that SVG takes, such as "#c93548" or "currentColor".
struct SvgStyle {
    std::string front; ///< of paper, and of a two-tone target
    std::string back;
    std::string target;
    std::array<std::string, 8> dyes; ///< A to H
    std::string glyph;
    std::string edge; ///< the line round each patch, and captions
};

/// An `<svg>` element for a file or a page, `size` pixels square, with the figure fitted into it.
std::string svgOf(const Figure& figure, const SvgStyle& style, int size);

/// One entry of a contact sheet: figures side by side at one scale, over a line of plain text.
struct SvgTile {
    std::vector<Figure> figures;
    std::string caption;
};

/// An `<svg>` element with the tiles in rows of `columns`, each `size` pixels wide.
std::string contactSheet(const std::vector<SvgTile>& tiles, const SvgStyle& style, int columns, int size);

} // namespace orime
