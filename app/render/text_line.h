#pragma once

#include <QPainter>

#include "app/render/theme.h"

namespace orime {

/// One line of plain text, cut short with an ellipsis if it must be. Left is left, also for a name in Arabic
/// or Hebrew. The painter keeps the font and the colour.
void writeLine(QPainter& painter, const QRect& place, Qt::Alignment alignment, const QString& text,
               TextStyle style, const QColor& colour);

} // namespace orime
