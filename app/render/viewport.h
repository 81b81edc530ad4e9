#pragma once

#include <QPolygonF>
#include <QRectF>

#include "geometry/figure/figure.h"

namespace orime {

/// Maps the board (eighths, y up) to a widget (pixels, y down).
struct Viewport {
    double scale = 1; ///< pixels to an eighth
    QPointF origin;

    /// The box, as large as fits and centred. Where there is room, whole eighths fall on whole pixels.
    static Viewport fitting(const Box& box, const QRectF& rect);

    QPointF toScreen(Point point) const {
        return {origin.x() + point.x * scale, origin.y() - point.y * scale};
    }
    QPolygonF toScreen(const Ring& ring) const;
    QRectF toScreen(const Box& box) const;
    Point toBoard(QPointF pixel) const {
        return {(pixel.x() - origin.x()) / scale, (origin.y() - pixel.y()) / scale};
    }

    bool operator==(const Viewport&) const = default;
};

/// What a view holds on its way from one box to another. `way` runs from 0 to 1.
Box between(const Box& from, const Box& to, double way);

} // namespace orime
