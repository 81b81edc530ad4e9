#pragma once

#include <QFile>
#include <QPainter>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "app/pictures/libraries.h"
#include "app/pictures/picture_file.h"
#include "app/pictures/trace.h"
#include "geometry/input_error.h"

namespace orime::test {

/// In a square of side 1, y down.
inline const QPolygonF kHouse({{0, 1}, {0, 0.5}, {0.5, 0}, {1, 0.5}, {1, 1}});

inline QString givenPicture(const QString& name) {
    return ORIME_PICTURES + name;
}

inline QPolygonF placed(const QPolygonF& shape, const QRectF& box) {
    return QTransform::fromTranslate(box.x(), box.y()).scale(box.width(), box.height()).map(shape);
}

/// The outline in the pixels of a picture of that size.
inline QPolygonF pixelsOf(const Trace& trace, QSizeF size) {
    const Box place = trace.place();
    QPolygonF polygon;
    for (const Point corner : trace.outline().corners()) {
        polygon << QPointF((corner.x - place.min.x) / place.width() * size.width(),
                           (place.max.y - corner.y) / place.height() * size.height());
    }
    return polygon;
}

/// The area that both cover over the area that either covers, by counting points.
inline double agreementOf(const QPolygonF& first, const QPolygonF& second) {
    constexpr int kSteps = 100;
    const QRectF box = first.boundingRect() | second.boundingRect();
    double both = 0;
    double either = 0;
    for (int i = 0; i < kSteps * kSteps; ++i) {
        const auto [row, column] = std::div(i, kSteps);
        const QPointF point =
            box.topLeft() + QPointF(box.width() * (column + 0.4), box.height() * (row + 0.5)) / kSteps;
        const int count = static_cast<int>(first.containsPoint(point, Qt::OddEvenFill)) +
                          static_cast<int>(second.containsPoint(point, Qt::OddEvenFill));
        both += count == 2 ? 1 : 0;
        either += count > 0 ? 1 : 0;
    }
    return both / either;
}

/// With a house of the outline's width, so that a stretched one does not agree.
inline double agreementWithHouse(const Trace& trace, double tallness = 1) {
    const QPolygonF traced = pixelsOf(trace, {trace.place().width(), trace.place().height()});
    const QRectF box = traced.boundingRect();
    return agreementOf(traced, placed(kHouse, {box.topLeft(), QSizeF(box.width(), tallness * box.width())}));
}

inline void fill(QImage& picture, const QPolygonF& shape, const QBrush& brush) {
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(shape);
}

inline QImage blank(QSize size, const QColor& ground = Qt::white) {
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(ground);
    return picture;
}

inline QImage housePicture(QSize size = {300, 300}) {
    QImage picture = blank(size);
    const double side = 0.7 * std::min(size.width(), size.height());
    fill(picture, placed(kHouse, {side / 5, side / 5, side, side}), Qt::darkRed);
    return picture;
}

class Pictures : public testing::Test {
protected:
    QString write(const QString& name, const QByteArray& bytes) {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    QString save(const QString& name, const QImage& picture, int quality = -1) {
        EXPECT_TRUE(picture.save(folder.filePath(name), nullptr, quality));
        return folder.filePath(name);
    }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    static std::string faultOf(const QString& path) {
        try {
            return "traced in " + std::to_string(Trace::ofFile(path).pieceCount());
        } catch (const InputError& error) {
            return error.what();
        }
    }

    static bool readsSvg() { return pictureModule().drawSvg != nullptr; }

    QTemporaryDir folder;
};

} // namespace orime::test
