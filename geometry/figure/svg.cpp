#include "geometry/figure/svg.h"

#include <algorithm>
#include <charconv>

#include <boost/algorithm/string/replace.hpp>

#include "geometry/figure/cover.h"
#include "geometry/figure/glyph.h"
#include "geometry/figure/seams.h"

namespace orime {
namespace {

constexpr double kMargin = 0.04; ///< of a picture's size
constexpr int kCaptionHeight = 20;

/// From a figure's coordinates to pixels, whose y runs down.
struct View {
    Point centre;
    Point centrePixel;
    double scale = 1;

    Point toPixel(Point point) const {
        return centrePixel + Point{point.x - centre.x, centre.y - point.y} * scale;
    }
};

/// With a decimal point, whatever the locale.
std::string number(double value) {
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::general, 6)
                .ptr};
}

std::string escaped(std::string text) {
    boost::replace_all(text, "&", "&amp;");
    boost::replace_all(text, "<", "&lt;");
    boost::replace_all(text, ">", "&gt;");
    boost::replace_all(text, "\"", "&quot;");
    return text;
}

const std::string& fillOf(Ink ink, const SvgStyle& style) {
    if (isDye(ink)) {
        return style.dyes.at(dyeIndex(ink));
    }
    if (ink == Ink::Target) {
        return style.target;
    }
    return ink == Ink::Front || ink == Ink::TargetFront ? style.front : style.back;
}

std::string path(const std::vector<Ring>& rings, const View& view, const std::string& fill,
                 const std::string& stroke) {
    std::string steps;
    for (const Ring& ring : rings) {
        char command = 'M';
        for (const Point point : ring) {
            const Point pixel = view.toPixel(point);
            steps += command + number(pixel.x) + ' ' + number(pixel.y);
            command = 'L';
        }
        steps += 'Z';
    }
    return "<path d=\"" + steps + "\" fill=\"" + escaped(fill) + "\" stroke=\"" + escaped(stroke) + "\"/>";
}

std::string paths(const Figure& figure, const SvgStyle& style, const View& view) {
    std::string svg;
    for (const Patch& patch : withoutSeams(inKinds(figure)).patches) {
        svg += path(patch.rings, view, fillOf(patch.ink, style), style.edge);
        if (isDye(patch.ink)) {
            const View cell{{}, view.toPixel(patch.bounds().centre()), view.scale};
            svg += path({glyphOf(patch.ink)}, cell, style.glyph, "none");
        }
    }
    return svg;
}

/// The figures side by side, a unit apart, as large as fits the square with that top left corner.
std::string fitted(const std::vector<Figure>& figures, const SvgStyle& style, Point corner, int size) {
    double width = -1;
    double height = 0;
    for (const Figure& figure : figures) {
        width += figure.bounds().width() + 1;
        height = std::max(height, figure.bounds().height());
    }
    const double scale = size * (1 - 2 * kMargin) / std::max({width, height, 1.0});
    Point next = corner + Point{size - width * scale, static_cast<double>(size)} * 0.5;
    std::string svg;
    for (const Figure& figure : figures) {
        const Box box = figure.bounds();
        svg += paths(figure, style, {{box.min.x, box.centre().y}, next, scale});
        next.x += (box.width() + 1) * scale;
    }
    return svg;
}

std::string element(int width, int height, const std::string& content) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + number(width) + "\" height=\"" +
           number(height) + "\" viewBox=\"0 0 " + number(width) + ' ' + number(height) +
           R"(" fill-rule="evenodd" stroke-linejoin="round" stroke-width="0.6">)" + content + "</svg>";
}

} // namespace

std::string svgOf(const Figure& figure, const SvgStyle& style, int size) {
    return element(size, size, fitted({figure}, style, {}, size));
}

std::string contactSheet(const std::vector<SvgTile>& tiles, const SvgStyle& style, int columns, int size) {
    const int count = static_cast<int>(tiles.size());
    const int pitch = size + kCaptionHeight;
    std::string content;
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Point corner{static_cast<double>(i % columns * size), static_cast<double>(row * pitch)};
        content += fitted(tiles[i].figures, style, corner, size);
        content += "<text x=\"" + number(corner.x + size / 2.0) + "\" y=\"" + number(corner.y + size + 10) +
                   R"(" text-anchor="middle" font-family="sans-serif" font-size="12" fill=")" +
                   escaped(style.edge) + "\">" + escaped(tiles[i].caption) + "</text>\n";
    }
    return element(columns * size, (count + columns - 1) / columns * pitch, content);
}

} // namespace orime
