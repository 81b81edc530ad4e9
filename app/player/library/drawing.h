#pragma once

#include <cstddef>
#include <optional>

#include <QString>

#include "geometry/figure/figure.h"

namespace orime {

/// An outline in the making, which may be empty or cross itself. Each change gives a new one.
///
/// With the mirror on, its corners are those of the left half, and a place on the right stands for its image.
class Drawing {
public:
    /// Where corners may lie: the sheet, and a cell around it. The mirror stands upright in its middle.
    static constexpr Box kArea{{-1, -1}, {kSquareSize + 1, kSquareSize + 1}};

    /// Empty, with the mirror off.
    Drawing() = default;
    explicit Drawing(Ring corners, bool isMirrored = false);

    /// The reverse of encode(); an empty drawing if the text cannot be read.
    static Drawing decode(const QString& text);
    QString encode() const;

    /// The crossing of guide lines that a hand at that place aims for.
    static Point snapped(Point place);
    static Point withinArea(Point place);
    static Point imageOf(Point place);

    const Ring& corners() const { return corners_; }
    bool isMirrored() const { return isMirrored_; }
    /// The corners, and back along their images.
    Ring ring() const;

    /// The nearest corner within that reach.
    std::optional<std::size_t> cornerNear(Point place, double reach) const;
    /// The corner at the end of an edge within that reach. The edges that close the ring are not counted.
    std::optional<std::size_t> edgeNear(Point place, double reach) const;

    /// The new corner goes before that one, or else last.
    Drawing withCorner(Point place, std::optional<std::size_t> before = {}) const;
    Drawing withCornerMoved(std::size_t corner, Point place) const;
    Drawing withoutCorner(std::size_t corner) const;

    /// In place of what there was: the stroke, smoothed, and without a small loop where it overshot.
    Drawing sketched(const Ring& stroke) const;

    /// Turning it on keeps one half. Turning it off keeps both.
    Drawing withMirror(bool isOn) const;

    bool operator==(const Drawing&) const = default;

private:
    Point onOwnSide(Point place) const;

    Ring corners_;
    bool isMirrored_ = false;
};

} // namespace orime
