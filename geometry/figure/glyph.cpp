#include "geometry/figure/glyph.h"

#include <array>
#include <cmath>
#include <numbers>

namespace orime {
namespace {

/// The point at that distance from the origin, that many degrees anticlockwise from the x axis.
Point polar(double radius, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return Point{std::cos(angle), std::sin(angle)} * radius;
}

Ring circle() {
    Ring ring;
    for (int degrees = 0; degrees < 360; degrees += 10) {
        ring.push_back(polar(0.135, degrees));
    }
    return ring;
}

Ring rectangle(double x, double y) {
    return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
}

Ring plus() {
    constexpr double reach = 0.145;
    constexpr double half = 0.042;
    return {{reach, -half}, {reach, half},   {half, half},   {half, reach},   {-half, reach}, {-half, half},
            {-reach, half}, {-reach, -half}, {-half, -half}, {-half, -reach}, {half, -reach}, {half, -half}};
}

Ring star() {
    Ring ring;
    for (int corner = 0; corner < 10; ++corner) {
        ring.push_back(polar(corner % 2 == 0 ? 0.185 : 0.078, 90 + 36 * corner) - Point{0, 0.012});
    }
    return ring;
}

Ring crescent() {
    constexpr double radius = 0.155;
    constexpr Point centre{0.025, 0};
    Ring ring;
    for (int degrees = 60; degrees <= 300; degrees += 10) {
        ring.push_back(centre + polar(radius, degrees));
    }
    // Back up the hollow side: half a circle between the two tips.
    const Point tip = polar(radius, 60);
    for (int degrees = 260; degrees > 90; degrees -= 10) {
        ring.push_back(centre + Point{tip.x, 0} + polar(tip.y, degrees));
    }
    return ring;
}

} // namespace

Ring glyphOf(Ink dye) {
    static const std::array glyphs{
        circle(),
        Ring{{-0.16, -0.12}, {0.16, -0.12}, {0, 0.15}},
        Ring{{0.17, 0}, {0, 0.17}, {-0.17, 0}, {0, -0.17}},
        rectangle(0.12, 0.12),
        plus(),
        star(),
        crescent(),
        rectangle(0.17, 0.048),
    };
    return glyphs.at(dyeIndex(dye));
}

} // namespace orime
