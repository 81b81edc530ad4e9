#include "app/player/library/stencil.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <nlohmann/json.hpp>

#include "generator/puzzle/rings.h"
#include "geometry/figure/flap.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

/// Between the two neighbouring lines across that direction that hold the point, which is on the square.
Lattice stripAround(Point point, Direction across) {
    const int line = static_cast<int>(std::floor(creaseThrough(across, point)));
    return Lattice::keptBy({across, line}) - Lattice::keptBy({across, line + 1});
}

} // namespace

Stencil Stencil::decode(const QString& text) {
    try {
        const nlohmann::json fields = nlohmann::json::parse(text.toStdString());
        return {decodeRegion(fields.at("keep"), "keep") & Sheet::square().region(),
                std::min(fields.at("tile").get<Tile>(), Tile::Diamond),
                std::min(fields.at("mirrors").get<Mirrors>(), Mirrors::All)};
    } catch (const nlohmann::json::exception&) {
        return {};
    } catch (const InputError&) {
        return {};
    }
}

QString Stencil::encode() const {
    return QString::fromStdString(
        nlohmann::json{{"keep", encodeRings(keep)}, {"tile", tile}, {"mirrors", mirrors}}.dump());
}

Lattice Stencil::tileAt(Point point) const {
    if (std::min(point.x, point.y) < 0 || std::max(point.x, point.y) > kSquareSize) {
        return {};
    }
    const auto [first, second] = tile == Tile::Square ? std::pair(Direction::E, Direction::N)
                                                      : std::pair(Direction::NE, Direction::SE);
    return stripAround(point, first) & stripAround(point, second) & Sheet::square().region();
}

Lattice Stencil::touchedAt(Point point) const {
    // The square lies in the middle of the board, so the board's mirrors are its own.
    constexpr std::array kAcross{Direction::E, Direction::N, Direction::NE};
    Lattice touched = tileAt(point);
    for (const Direction across : std::span(kAcross).first(static_cast<std::size_t>(mirrors))) {
        touched = touched | touched.flipped(across);
    }
    return touched;
}

Stencil Stencil::painted(const Lattice& part, bool keeps) const {
    return keeping(keeps ? keep | part : keep - part);
}

Figure Stencil::figure() const {
    return withScrap(figureOf(Paper(Sheet::square())), Sheet::square().region() - keep);
}

} // namespace orime
