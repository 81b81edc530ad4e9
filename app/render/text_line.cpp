#include "app/render/text_line.h"

namespace orime {

void writeLine(QPainter& painter, const QRect& place, Qt::Alignment alignment, const QString& text,
               TextStyle style, const QColor& colour) {
    painter.setFont(fontOf(style));
    painter.setPen(colour);
    painter.drawText(place, (alignment | Qt::AlignAbsolute).toInt() | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
}

} // namespace orime
