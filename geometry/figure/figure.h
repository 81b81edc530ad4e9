#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/lattice.h"
#include "geometry/paper.h"
#include "geometry/vertex.h"

// A figure is what there is to draw, as plain polygons. It is for showing only, and decides nothing.
namespace orime {

/// In eighths, y up.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Point operator*(Point point, double factor) {
    return {point.x * factor, point.y * factor};
}
constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

double lengthOf(Point vector);

Point nearestOnEdge(Point point, Point from, Point to);
double distanceToEdge(Point point, Point from, Point to);

Point toPoint(Vertex vertex);

using Ring = std::vector<Point>;

struct Box {
    Point min;
    Point max;

    double width() const { return max.x - min.x; }
    double height() const { return max.y - min.y; }
    Point centre() const { return (min + max) * 0.5; }
    Box united(const Box& other) const;
    Box padded(double margin) const;

    bool operator==(const Box&) const = default;
};

/// What a patch is made of. Whoever draws it chooses the colour.
enum class Ink : std::uint8_t {
    Front,
    Back,
    Target,
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    TargetFront, ///< the part of a silhouette where the paper's front must show
    TargetBack,  ///< and where its back must
    Scrap,       ///< paper that is to be cut away
};

constexpr bool isDye(Ink ink) {
    return ink >= Ink::A && ink <= Ink::H;
}

constexpr bool isTone(Ink ink) {
    return ink == Ink::TargetFront || ink == Ink::TargetBack;
}

/// The ink of colour 'A' to 'H'.
constexpr Ink dyeOf(char colour) {
    return static_cast<Ink>(static_cast<int>(Ink::A) + (colour - 'A'));
}

/// 0 for Ink::A, up to 7.
constexpr int dyeIndex(Ink ink) {
    return static_cast<int>(ink) - static_cast<int>(Ink::A);
}

/// A layer of paper or a cell of colour (one convex ring), or a silhouette (rings filled even-odd).
struct Patch {
    std::vector<Ring> rings;
    Ink ink = Ink::Front;
    Placement placement; ///< of a layer: where it came from on the flat sheet

    Box bounds() const;
    bool covers(Point point) const;

    bool operator==(const Patch&) const = default;
};

struct Figure {
    std::vector<Patch> patches; ///< from the bottom up

    /// Which face shows is part of the puzzle. Such a target is its silhouette, as its first patch, and then
    /// the part of it that each face takes, if it takes any.
    bool facesMatter = false;

    /// Of paper with a pattern printed through it: the part that is to be cut away.
    std::optional<Lattice> scrap;

    /// Cells of colour, rather than layers or a silhouette.
    bool isGrid() const { return !patches.empty() && isDye(patches.front().ink); }

    Box bounds() const;
    bool covers(Point point) const;

    bool operator==(const Figure&) const = default;
};

Figure figureOf(const Paper& paper);
Figure figureOf(const Silhouette& silhouette);

/// With a pattern printed through it, so that both faces look like the front.
Figure withScrap(Figure paper, const Lattice& scrap);

/// Of a two-tone target, the silhouette alone. Any other figure stays as it is.
Figure withoutTones(Figure figure);

/// The layers as they are seen from below, but left in place: in reverse order, each showing its other face.
Figure undersideOf(const Figure& paper);

} // namespace orime
