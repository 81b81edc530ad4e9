#pragma once

#include <QLineF>
#include <QPainter>

#include "app/render/theme.h"
#include "app/render/viewport.h"

namespace orime {

/// From where the cut enters the paper to where it leaves, upwards or else to the left, as a hand would go.
QLineF runOfCut(const Figure& paper, Fold cut, const Viewport& view);

/// Scissors whose blades lie along the line, from the pivot to their tips. They are shut at an `opening` of
/// 0, and wide open at 1.
void paintScissors(QPainter& painter, const QLineF& blades, double opening,
                   const QColor& handles = theme().accent);

} // namespace orime
