#include "app/render/textures.h"

#include <algorithm>

#include <QImage>
#include <QPixmapCache>
#include <QtMath>

#include "app/render/theme.h"
#include "generator/puzzle/random.h"

namespace orime {
namespace {

constexpr int kDotsAcross = 20;
constexpr double kDotSpacing = 9;

void addSpecks(QImage& tile, Random& random) {
    const int strength = std::min(5 + tile.width() / 80, 10); // finer specks need more to be seen
    for (int y = 0; y < tile.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(tile.scanLine(y));
        int speck = 0;
        for (int x = 0; x < tile.width(); ++x) {
            speck = speck / 2 + random.between(-strength, strength); // carried along the row, as the pulp was
            row[x] = speck > 0 ? qRgba(speck, speck, speck, speck) : qRgba(0, 0, 0, -speck * 2 / 3);
        }
    }
}

void addFibres(QImage& tile, Random& random) {
    constexpr int kFibres = 260;
    const int side = tile.width();
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int fibre = 0; fibre < kFibres; ++fibre) {
        painter.setPen(
            QPen(fibre % 3 == 0 ? withAlpha(kShadeColour, 0.018) : withAlpha(Qt::white, 0.028), 0));
        QLineF part = QLineF::fromPolar(side * random.between(8, 22) / 1000.0, random.below(360))
                          .translated(random.below(side), random.below(side));
        const int curl = random.between(-14, 14);
        for (int parts = 0; parts < 4; ++parts) {
            painter.drawLine(part);
            part = QLineF::fromPolar(part.length(), part.angle() + curl).translated(part.p2());
        }
    }
}

/// Clear but for its specks and fibres, so that one serves every colour.
QPixmap grainOf(int side) {
    const QString key = QStringLiteral("grain %1").arg(side);
    QPixmap grain;
    if (!QPixmapCache::find(key, &grain)) {
        QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
        Random random(1);
        addSpecks(tile, random);
        addFibres(tile, random);
        grain = QPixmap::fromImage(tile);
        QPixmapCache::insert(key, grain);
    }
    return grain;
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

/// Steeper than the guide's diagonals, so that they are not taken for creases.
void addStripes(QImage& tile, const QColor& colour) {
    constexpr int kStripesAcross = 16;
    const double side = tile.width();
    const double spacing = side / kStripesAcross;
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(mixed(colour, kShadeColour, 0.24), spacing / 9));
    for (int stripe = 0; stripe <= kStripesAcross * 3 / 2; ++stripe) {
        painter.drawLine(QLineF(stripe * spacing, 0, stripe * spacing - side / 2, side));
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

/// How much of each cell of the place the shape covers.
QImage maskOf(const QPainterPath& shape, const QRectF& place, double cell, double opacity) {
    const int width = 4 * qCeil(place.width() / cell / 4); // so that rows have no padding for blur() to read
    QImage mask(width, qCeil(place.height() / cell), QImage::Format_Alpha8);
    mask.fill(0);
    QPainter masking(&mask);
    masking.setRenderHint(QPainter::Antialiasing);
    masking.scale(1 / cell, 1 / cell);
    masking.fillPath(shape.translated(-place.topLeft()), withAlpha(Qt::black, opacity));
    masking.end();
    return mask;
}

/// The cells that are shaded and not wholly hidden, once each is `cell` wide and they lie at `origin`.
QList<QRect> shadedPart(const QImage& shade, const QImage& hidden, QPointF origin, double cell) {
    constexpr uchar kWhole = 255;
    const auto cornerOf = [&](int x, int y) { return (origin + QPointF(x, y) * cell).toPoint(); };
    QList<QRect> runs;
    const int width = shade.width();
    for (int y = 0; y < shade.height(); ++y) {
        const uchar* shaded = shade.constScanLine(y);
        const uchar* covered = hidden.constScanLine(y);
        for (int x = 0; x < width; ++x) {
            const int first = x;
            while (x < width && shaded[x] > 0 && covered[x] < kWhole) {
                ++x;
            }
            if (x > first) {
                runs.emplace_back(cornerOf(first, y), cornerOf(x, y + 1) - QPoint(1, 1));
            }
        }
    }
    return runs;
}

/// The shade's colour, as strong as the mask.
QImage tinted(QImage mask) {
    const QRgb shade = theme().isDark() ? 0 : kShadeColour.rgb();
    QList<QRgb> shades(256);
    for (int alpha = 0; alpha < shades.size(); ++alpha) {
        shades[alpha] = qRgba(qRed(shade), qGreen(shade), qBlue(shade), alpha);
    }
    mask.reinterpretAsFormat(QImage::Format_Indexed8);
    mask.setColorTable(shades);
    return mask.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

QBrush paperBrush(const QColor& colour, Pattern pattern, double pixelRatio) {
    const int side = kDotsAcross * qRound(kDotSpacing * pixelRatio);
    const QString key =
        QStringLiteral("paper %1 %2 %3").arg(colour.rgb()).arg(side).arg(static_cast<int>(pattern));
    QPixmap texture;
    if (!QPixmapCache::find(key, &texture)) {
        QImage tile(side, side, QImage::Format_RGB32);
        tile.fill(colour);
        QPainter(&tile).drawPixmap(0, 0, grainOf(side));
        if (pattern == Pattern::Dots) {
            addDots(tile, colour);
        } else if (pattern == Pattern::Crosses) {
            addCrosses(tile, colour);
        } else if (pattern == Pattern::Stripes) {
            addStripes(tile, colour);
        }
        texture = QPixmap::fromImage(tile);
        QPixmapCache::insert(key, texture);
    }
    QBrush brush(texture);
    brush.setTransform(QTransform::fromScale(1 / pixelRatio, 1 / pixelRatio));
    return brush;
}

void fillInBands(QPainter& painter, const QPainterPath& shape, const QBrush& brush) {
    constexpr double kMostRows = 90; // of the device's pixels
    const int rows = std::max(1, qFloor(kMostRows / painter.device()->devicePixelRatio()));
    const QRect bounds = shape.boundingRect().toAlignedRect();
    for (int top = bounds.top(); top <= bounds.bottom(); top += rows) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setClipRect(QRect(bounds.left(), top, bounds.width(), rows), Qt::IntersectClip);
        painter.fillPath(shape, brush);
        painter.restore();
    }
}

void paintShadow(QPainter& painter, const QPainterPath& shape, double softness, double opacity,
                 const QPainterPath& hidden) {
    // Blurring a small mask and stretching it costs far less than blurring at full size.
    const double cell = std::max(1.0, softness / 2);
    const QRectF place = shape.boundingRect().adjusted(-4 * cell, -4 * cell, 4 * cell, 4 * cell);
    QImage mask = maskOf(shape, place, cell, opacity);
    for (int pass = 0; pass < 2; ++pass) {
        blur(mask, 1);
        blur(mask, mask.bytesPerLine());
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QBrush stretched(tinted(mask));
    stretched.setTransform(QTransform::fromTranslate(place.left(), place.top()).scale(cell, cell));
    painter.setPen(Qt::NoPen);
    painter.setBrush(stretched);
    painter.drawRects(shadedPart(mask, maskOf(hidden, place, cell, 1), place.topLeft(), cell));
    painter.restore();
}

} // namespace orime
