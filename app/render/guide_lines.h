#pragma once

#include <QPainter>

#include "app/render/viewport.h"

namespace orime {

/// Every line of the guide that crosses the rectangle. They run on beyond it, so the caller clips. A kind
/// whose pen is wholly transparent is left out.
void drawGuideLines(QPainter& painter, const Viewport& view, const QRectF& within, const QPen& straight,
                    const QPen& slanted);

} // namespace orime
