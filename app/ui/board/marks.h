#pragma once

#include <QPainter>

#include "app/ui/board/gesture.h"
#include "geometry/figure/flap.h"

// What is drawn over the paper to explain a fold.
namespace orime {

void paintOutline(QPainter& painter, const Scene& scene, const Figure& target);
void paintCrease(QPainter& painter, const Scene& scene, Fold fold, const QColor& colour);

/// An arc from the flap to where it lands.
void paintArrow(QPainter& painter, const Scene& scene, const Flap& flap);

/// The very place where a flap will land, from its silhouette. It goes over the flap in the air.
void paintLanding(QPainter& painter, const Scene& scene, Fold fold, const Figure& landed);

/// Where a flap would lay one kind of paper on the other. It goes over the flap in the air.
void paintClash(QPainter& painter, const Scene& scene, const Figure& clash);

/// The line of a cut with its scissors, and the paper as its pattern will be printed.
void paintCut(QPainter& painter, const Scene& scene, Fold cut);

/// The frame round the cell that is being explored.
void paintCursor(QPainter& painter, const Scene& scene, const Box& cell);

/// The flap laid where it will land, with the place that it leaves dimmed.
void paintLaidFlap(QPainter& painter, const Scene& scene, const Flap& flap);

/// An arrow button, or without a guide a picture of the result.
void paintOffer(QPainter& painter, const Scene& scene, const Offer& offer, bool hovered);

/// Where a hand presses and lets go to make the flap's fold, in pixels.
QLineF handPathOf(const Scene& scene, const Flap& flap);
/// A hand that shows the gesture for a fold. `phase` runs from 0 to 1.
void paintHand(QPainter& painter, const Scene& scene, const Flap& flap, double phase);

/// The board has no frame for a ring to follow, so its corners show that it has the keys.
void paintFocusCorners(QPainter& painter, const QRectF& rect);

} // namespace orime
