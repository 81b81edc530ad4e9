#pragma once

#include <QPainter>

#include "app/render/viewport.h"
#include "geometry/figure/flap.h"

namespace orime {

/// The flap in the air, in perspective, shaded and with its shadow. At `turn` 0 it lies where it was, and at
/// 1 it has landed. A flap that goes behind sinks, and it is for the caller to put the rest of the paper over
/// it.
void paintFlap(QPainter& painter, const Flap& flap, double turn, const Viewport& view);

/// Holds every pixel that paintFlap() touches.
QRectF reachOfFlap(const Flap& flap, double turn, const Viewport& view);

} // namespace orime
