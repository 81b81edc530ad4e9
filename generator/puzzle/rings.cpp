#include "generator/puzzle/rings.h"

#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

using nlohmann::json;

/// Every triangle of the whole square could not have more.
constexpr std::size_t kMaxCorners = 3 * kSquareTriangles;

json encodeCoordinate(int scaled) {
    return scaled % kVertexScale == 0 ? json(scaled / kVertexScale)
                                      : json(static_cast<double>(scaled) / kVertexScale);
}

/// Is put into words only for an error, since a server reads a target at every move.
struct CornerPlace {
    std::string_view field;
    std::size_t ring = 0;
    std::size_t corner = 0;

    InputError error(const ErrorText& what) const {
        return {ErrorText::tr("%1, ring %2, corner %3").arg(std::string(field)).arg(ring).arg(corner), what};
    }
};

Vertex decodeCorner(const json& corner, const CornerPlace& place) {
    if (!corner.is_array() || corner.size() != 2 || !corner[0].is_number() || !corner[1].is_number()) {
        throw place.error(ErrorText::tr("expected two numbers, [x, y]"));
    }
    const auto scale = [&place](double eighths) {
        if (!(eighths >= kBoardMin && eighths <= kBoardMax)) {
            throw place.error(ErrorText::tr("lies outside the board"));
        }
        return eighths * kVertexScale;
    };
    const double x = scale(corner[0].get<double>());
    const double y = scale(corner[1].get<double>());
    if (x != std::floor(x) || y != std::floor(y) || std::fmod(x + y, kVertexScale) != 0) {
        throw place.error(ErrorText::tr("is not a crossing of guide lines"));
    }
    return {static_cast<int>(x), static_cast<int>(y)};
}

bool followsGuide(Vertex from, Vertex to) {
    const bool isOnGrid = from.x % kVertexScale == 0;
    return std::abs(to.x - from.x) == std::abs(to.y - from.y) ||
           (isOnGrid && (from.x == to.x || from.y == to.y));
}

Polygon decodeRing(const json& corners, const std::string& field, std::size_t number) {
    Polygon ring;
    for (const json& corner : corners) {
        ring.push_back(decodeCorner(corner, {field, number, ring.size() + 1}));
    }
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (!followsGuide(ring[i], ring[(i + 1) % ring.size()])) {
            throw CornerPlace{field, number, i + 1}.error(ErrorText::tr("the edge from it leaves the guide"));
        }
    }
    return ring;
}

} // namespace

json encodeRings(const Lattice& region) {
    json rings = json::array();
    for (const Polygon& ring : ringsOf(region)) {
        json& corners = rings.emplace_back(json::array());
        for (const Vertex corner : ring) {
            corners.push_back(json::array({encodeCoordinate(corner.x), encodeCoordinate(corner.y)}));
        }
    }
    return rings;
}

Lattice decodeRegion(const json& rings, const std::string& field) {
    if (!rings.is_array()) {
        throw InputError(field, ErrorText::tr("expected a list of rings"));
    }
    std::vector<Polygon> polygons;
    std::size_t corners = 0;
    for (const json& ring : rings) {
        const std::size_t number = polygons.size() + 1;
        if (!ring.is_array() || ring.size() < 3) {
            throw InputError(ErrorText::tr("%1, ring %2").arg(field).arg(number),
                             ErrorText::tr("expected a list of three corners or more"));
        }
        corners += ring.size();
        if (corners > kMaxCorners) {
            throw InputError(field, ErrorText::tr("has more than %1 corners").arg(kMaxCorners));
        }
        polygons.push_back(decodeRing(ring, field, number));
    }
    return latticeInside(polygons);
}

Lattice decodeRings(const json& rings) {
    const Lattice region = decodeRegion(rings, "target");
    if (region.area() == 0) {
        throw InputError("target", ErrorText::tr("is empty"));
    }
    if (region.area() > kSquareTriangles) {
        throw InputError("target", ErrorText::tr("is larger than the sheet"));
    }
    if (!isOnePiece(region)) {
        throw InputError("target", ErrorText::tr("is not all of one piece"));
    }
    return region;
}

InputError missingFieldError(const std::string& field) {
    return {field, ErrorText::tr("is missing")};
}

} // namespace orime
