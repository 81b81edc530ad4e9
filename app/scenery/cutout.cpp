#include "app/scenery/cutout.h"

#include <QJsonArray>

namespace orime {
namespace {

QPolygonF cornersIn(const QJsonArray& numbers) {
    QPolygonF corners;
    for (qsizetype i = 0; i + 1 < numbers.size(); i += 2) {
        corners << QPointF(numbers[i].toDouble(), numbers[i + 1].toDouble());
    }
    return corners;
}

/// Through the middles of the edges, with the corners as control points. An open path keeps its two ends.
QPainterPath roundedPath(const QPolygonF& corners, bool isClosed) {
    const qsizetype count = corners.size();
    const auto middleAfter = [&](qsizetype i) { return (corners[i] + corners[(i + 1) % count]) / 2; };
    QPainterPath path(isClosed ? middleAfter(count - 1) : corners.front());
    if (isClosed) {
        for (qsizetype i = 0; i < count; ++i) {
            path.quadTo(corners[i], middleAfter(i));
        }
    } else {
        for (qsizetype i = 1; i + 1 < count; ++i) {
            path.quadTo(corners[i], i + 2 == count ? corners.back() : middleAfter(i));
        }
    }
    return path;
}

} // namespace

Cutout Cutout::read(const QJsonObject& json) {
    Cutout cutout{.colour = QColor(json[u"colour"].toString()), .lineWidth = json[u"width"].toDouble()};
    const bool isPatch = json.contains(u"patch");
    const QPolygonF corners = cornersIn(json[isPatch ? u"patch" : u"line"].toArray());
    if (const QJsonArray dot = json[u"dot"].toArray(); !dot.isEmpty()) {
        cutout.path.addEllipse({dot[0].toDouble(), dot[1].toDouble()}, dot[2].toDouble(), dot[2].toDouble());
    } else if (json[u"smooth"].toBool() && corners.size() > 2) {
        cutout.path = roundedPath(corners, isPatch);
    } else {
        cutout.path.addPolygon(corners);
    }
    cutout.path.setFillRule(Qt::WindingFill);
    return cutout;
}

void Cutout::paint(QPainter& painter, const QColor& shade) const {
    if (lineWidth > 0) {
        painter.strokePath(path, QPen(shade, lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    } else {
        painter.fillPath(path, shade);
    }
}

} // namespace orime
