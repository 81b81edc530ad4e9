#include <gmock/gmock.h>

#include "geometry/colour_sheet.h"
#include "geometry/figure/glyph.h"
#include "geometry/figure/svg.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

using testing::HasSubstr;
using testing::Not;

const SvgStyle kStyle{"front", "back", "target", {"a", "b", "c", "d", "e", "f", "g", "h"}, "glyph", "edge"};

/// The share of their union in which two glyphs differ.
double differenceOf(const Patch& first, const Patch& second) {
    double either = 0;
    double one = 0;
    for (int x = -25; x <= 25; ++x) {
        for (int y = -25; y <= 25; ++y) {
            const Point point{x / 100.0, y / 100.0};
            either += first.covers(point) || second.covers(point) ? 1 : 0;
            one += first.covers(point) != second.covers(point) ? 1 : 0;
        }
    }
    return one / either;
}

TEST(Glyph, EachColourHasItsOwnInTheMiddleOfItsCell) {
    for (char colour = 'A'; colour <= 'H'; ++colour) {
        const Patch glyph{{glyphOf(dyeOf(colour))}};
        const Box bounds = Figure{{glyph}}.bounds();
        EXPECT_NEAR(std::max(bounds.width(), bounds.height()), 0.3, 0.065) << colour;
        EXPECT_NEAR(bounds.centre().x, 0, 0.03) << colour;
        EXPECT_NEAR(bounds.centre().y, 0, 0.03) << colour;
        for (char other = 'A'; other < colour; ++other) {
            EXPECT_GT(differenceOf(glyph, {{glyphOf(dyeOf(other))}}), 0.15) << colour << other;
        }
    }
}

TEST(Svg, DrawsTheTopRowAtTheTopWithItsGlyph) {
    const std::string svg = svgOf(figureOf(ColourSheet({"A", "D"})), kStyle, 100);
    EXPECT_THAT(svg, HasSubstr(R"(<path d="M27 50L73 50L73 4L27 4Z" fill="a" stroke="edge"/>)"));
    EXPECT_THAT(svg,
                HasSubstr(R"(<path d="M44.48 78.52L55.52 78.52L55.52 67.48L44.48 67.48Z" fill="glyph")"));
}

TEST(Svg, DrawsBothFacesOfPaperWithNoGlyph) {
    const std::string svg = svgOf(figureOf(Paper(Sheet::square(), {{Direction::W, 6}})), kStyle, 100);
    EXPECT_THAT(svg.substr(svg.find(R"(fill="front")")), HasSubstr(R"(fill="back")"));
    EXPECT_THAT(svg, Not(HasSubstr("glyph")));
}

TEST(Svg, ACaptionStaysText) {
    const std::string svg = contactSheet({{{figureOf(Paper(Sheet::square()))}, "<b>&"}}, kStyle, 2, 100);
    EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;&amp;</text>"));
}

} // namespace
} // namespace orime
