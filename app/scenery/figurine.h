#pragma once

#include <QPainter>

#include "app/scenery/lighting.h"
#include "app/scenery/scenery.h"
#include "geometry/figure/figure.h"

namespace orime {

/// How far a figure has come to life. With all at 0 it is the bare paper, as it lay on the board.
struct Life {
    double paint = 1;   ///< from 0 to 1: the colour washes in, and the marks follow one by one
    double turn = 1;    ///< from 0 to 1: it turns to stand as in its scene, and cells gain their backing
    double seconds = 0; ///< since it began to move; it rests at 0, and from kSettleSeconds on
};

/// Folded paper as a thing to show: layers under their paint, or cells of colour as a patch of a quilt.
/// Wherever a `place` is given, the figure is as large as fits it, and centred.
class Figurine {
public:
    /// From layers, cells or a target. With no paint it keeps the paper's own colours.
    explicit Figurine(const Figure& figure, const FigurePaint* paint = nullptr);

    /// As those folds leave the level, or its own solution if they do not win.
    static Figurine of(const LevelOrigin& level, const Folds& folds);

    /// What it covers at rest. reachOf() gives what it may draw on.
    QRectF boundsIn(const QRectF& place, double turn = 1) const;

    /// The motion that paint() applies, for one who keeps a picture of the figure at rest and moves that.
    QTransform swingIn(const QRectF& place, double seconds) const;

    void paint(QPainter& painter, const QRectF& place, const Life& life = {},
               Lighting lighting = themeLighting()) const;

    /// The outline of a figure that is still to be won.
    void paintWaiting(QPainter& painter, const QRectF& place, const QColor& ink) const;

private:
    QPainterPath outlineAt(double turn) const;
    QTransform fitting(const QRectF& place, double turn) const;
    void paintPaper(QPainter& painter, double amount) const;
    void paintPatch(QPainter& painter, const Life& life) const;

    const FigurePaint* paint_;
    Figure cells_;
    // These lie on the board.
    QPainterPath outline_;
    QPainterPath back_;  ///< where the paper's back shows
    QPainterPath edges_; ///< of the layers, as far as they are seen
};

} // namespace orime
