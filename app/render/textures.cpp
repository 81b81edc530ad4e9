#include "app/render/textures.h"

#include <algorithm>
#include <span>

#include <QImage>
#include <QPixmapCache>
#include <QtMath>

#include "app/render/theme.h"
#include "generator/puzzle/random.h"

namespace orime {
namespace {

constexpr int kDotsAcross = 10;
constexpr double kDotSpacing = 9;

QImage grainOf(const QColor& colour, int side) {
    QImage tile(side, side, QImage::Format_RGB32);
    Random random(1);
    for (int y = 0; y < side; ++y) {
        int fibre = 0;
        for (int x = 0; x < side; ++x) {
            fibre = (2 * fibre + random.between(-9, 9)) /
                    3; // carried along the row, so that specks become fibres
            const auto shaded = [fibre](int part) { return std::clamp(part + fibre * 2 / 3, 0, 255); };
            tile.setPixel(x, y, qRgb(shaded(colour.red()), shaded(colour.green()), shaded(colour.blue())));
        }
    }
    return tile;
}

void addDots(QImage& tile, const QColor& colour) {
    const double spacing = static_cast<double>(tile.width()) / kDotsAcross;
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(markOn(colour), 0.5));
    for (int row = 0; row < kDotsAcross; ++row) {
        for (int column = 0; column < kDotsAcross; ++column) {
            painter.drawEllipse(QPointF(column + 0.5, row + 0.5) * spacing, spacing / 7, spacing / 7);
        }
    }
}

void addCrosses(QImage& tile, const QColor& colour) {
    constexpr int kCrossesAcross = kDotsAcross / 2;
    const double spacing = static_cast<double>(tile.width()) / kCrossesAcross;
    const double arm = spacing / 5;
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(markOn(colour), 0.75), spacing / 12));
    for (int row = 0; row < kCrossesAcross; ++row) {
        for (int column = 0; column < kCrossesAcross; ++column) {
            const QPointF centre = QPointF(column + 0.5, row + 0.5) * spacing;
            for (const QPointF reach : {QPointF(arm, arm), QPointF(arm, -arm)}) {
                painter.drawLine(centre - reach, centre + reach);
            }
        }
    }
}

/// Averages each pixel with its two neighbours, `stride` bytes apart. The mask's border is empty.
void blur(QImage& mask, qsizetype stride) {
    const QImage before = mask.copy();
    const uchar* from = before.constBits();
    uchar* to = mask.bits();
    for (qsizetype i = stride; i + stride < mask.sizeInBytes(); ++i) {
        to[i] = static_cast<uchar>((from[i - stride] + from[i] + from[i + stride]) / 3);
    }
}

/// Where the mask is not empty, row by row, once each of its pixels is `cell` wide and it lies at `origin`.
QRegion shadedPart(const QImage& mask, QPointF origin, double cell) {
    QRegion extent;
    for (int y = 0; y < mask.height(); ++y) {
        const std::span row(mask.constScanLine(y), mask.width());
        const auto isShaded = [](uchar alpha) { return alpha > 0; };
        const auto first = static_cast<int>(std::ranges::find_if(row, isShaded) - row.begin());
        const auto end = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), isShaded));
        if (first < end) {
            extent += QRectF(origin + QPointF(first, y) * cell, origin + QPointF(end, y + 1) * cell)
                          .toAlignedRect();
        }
    }
    return extent;
}

} // namespace

QBrush paperBrush(const QColor& colour, Pattern pattern, double pixelRatio) {
    const int side = kDotsAcross * qRound(kDotSpacing * pixelRatio);
    const QString key =
        QStringLiteral("paper %1 %2 %3").arg(colour.rgb()).arg(side).arg(static_cast<int>(pattern));
    QPixmap texture;
    if (!QPixmapCache::find(key, &texture)) {
        QImage tile = grainOf(colour, side);
        if (pattern == Pattern::Dots) {
            addDots(tile, colour);
        } else if (pattern == Pattern::Crosses) {
            addCrosses(tile, colour);
        }
        texture = QPixmap::fromImage(tile);
        QPixmapCache::insert(key, texture);
    }
    QBrush brush(texture);
    brush.setTransform(QTransform::fromScale(1 / pixelRatio, 1 / pixelRatio));
    return brush;
}

void paintShadow(QPainter& painter, const QPainterPath& shape, double softness, double opacity) {
    // Blurring a small mask and stretching it costs far less than blurring at full size.
    const double cell = softness / 2;
    const QRectF place = shape.boundingRect().adjusted(-4 * cell, -4 * cell, 4 * cell, 4 * cell);
    const int width = 4 * qCeil(place.width() / cell / 4); // so that rows have no padding for blur() to read
    QImage mask(width, qCeil(place.height() / cell), QImage::Format_Alpha8);
    mask.fill(0);
    {
        QPainter masking(&mask);
        masking.setRenderHint(QPainter::Antialiasing);
        masking.scale(1 / cell, 1 / cell);
        masking.fillPath(shape.translated(-place.topLeft()), withAlpha(Qt::black, opacity));
    }
    for (int pass = 0; pass < 2; ++pass) {
        blur(mask, 1);
        blur(mask, mask.bytesPerLine());
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setClipRegion(shadedPart(mask, place.topLeft(), cell), Qt::IntersectClip);
    painter.drawImage(QRectF(place.topLeft(), QSizeF(mask.size()) * cell),
                      mask.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    painter.restore();
}

} // namespace orime
