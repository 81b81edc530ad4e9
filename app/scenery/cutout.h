#pragma once

#include <QJsonObject>
#include <QPainter>
#include <QPainterPath>

namespace orime {

/// One shape of one colour: a layer of a scene, or a mark of a figure's paint. y is up.
struct Cutout {
    QPainterPath path;
    QColor colour;
    double lineWidth = 0; ///< 0 if the path is filled

    /// Reads the form of docs/contributors/scenes.md.
    static Cutout read(const QJsonObject& json);

    void paint(QPainter& painter, const QColor& shade) const;
};

} // namespace orime
