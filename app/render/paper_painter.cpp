#include "app/render/paper_painter.h"

#include <algorithm>
#include <cmath>

#include <QPixmapCache>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/seams.h"

namespace orime {
namespace {

constexpr QPointF kTowardsLight{-0.45, -0.89};

/// How thick a fold is drawn, in pixels.
double thicknessAt(double scale) {
    return std::clamp(scale / 26, 0.8, 3.4);
}

/// The sheet goes on round a folded edge, so another layer has the same points of it there.
bool isFoldedEdge(const Figure& paper, const Patch& layer, Point from, Point to) {
    return std::ranges::any_of(paper.patches, [&](const Patch& other) {
        const auto shares = [&](Point point) {
            return other.placement.toSheet(vertexAt(point)) == layer.placement.toSheet(vertexAt(point));
        };
        return other.placement != layer.placement && shares(from) && shares(to);
    });
}

/// Paper swells beside a fold, and then rolls away: into the light on one side, and out of it on the other.
void paintRoll(QPainter& painter, const QLineF& edge, QPointF outwards, double thickness) {
    const double lit = (1 + QPointF::dotProduct(outwards, kTowardsLight)) / 2;
    const QPointF inwards = outwards * (-8 * thickness);
    QLinearGradient roll(edge.p1(), edge.p1() + inwards);
    roll.setStops({{0, withAlpha(kShadeColour, std::lerp(0.4, 0.12, lit))},
                   {0.1, withAlpha(kShadeColour, std::lerp(0.16, 0.0, lit))},
                   {0.2, withAlpha(Qt::white, std::lerp(0.1, 0.3, lit))},
                   {0.45, withAlpha(Qt::white, std::lerp(0.06, 0.1, lit))},
                   {1, withAlpha(Qt::white, 0)}});
    const QPointF beyond = (edge.p2() - edge.p1()) / edge.length() * (8 * thickness); // into blunt corners
    const QPointF from = edge.p1() - beyond;
    const QPointF to = edge.p2() + beyond;
    painter.setPen(Qt::NoPen);
    painter.setBrush(roll);
    painter.drawConvexPolygon(QPolygonF{from, to, to + inwards, from + inwards});
}

void paintFoldedEdges(QPainter& painter, const Figure& paper, const Patch& layer, const Viewport& view) {
    painter.save();
    painter.setClipPath(pathOf(layer, view), Qt::IntersectClip);
    for (const auto& [from, to] : sidesOf(layer)) {
        if (isFoldedEdge(paper, layer, from, to)) {
            const QLineF edge(view.toScreen(from), view.toScreen(to));
            const QPointF normal = QPointF(edge.dy(), -edge.dx()) / edge.length();
            const bool leadsInside = layer.covers(view.toBoard(edge.center() + normal * view.scale / 20));
            paintRoll(painter, edge, leadsInside ? -normal : normal, thicknessAt(view.scale));
        }
    }
    painter.restore();
}

/// A groove has a side in the shade and a side in the light.
void paintGrooves(QPainter& painter, QList<QLineF> lines) {
    painter.setPen(QPen(withAlpha(kShadeColour, 0.16), 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
    for (QLineF& line : lines) {
        line.translate(0.5, 1);
    }
    painter.setPen(QPen(withAlpha(Qt::white, 0.16), 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

/// Squeezed to that size in pixels, since copying a picture is far quicker than scaling it in each frame.
QPixmap pictureOfCell(Ink dye, QSize size, double scale, double pixelRatio) {
    const QColor colour = colourOf(dye);
    const int side = std::max(1, qRound(scale * pixelRatio));
    const QString key = QString::asprintf("cell %d %u %d %d %d", dyeIndex(dye), colour.rgb(), side,
                                          size.width(), size.height());
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap(side, side);
    picture.fill(colour);
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), QBrush(paperBrush(colour, Pattern::Plain, pixelRatio).texture()));
    // Between two cells these make the groove of a sheet that has been creased along every line.
    const int groove = std::max(1, side / 56);
    painter.fillRect(0, 0, side, groove, withAlpha(Qt::white, 0.2));
    painter.fillRect(0, 0, groove, side, withAlpha(Qt::white, 0.14));
    painter.fillRect(0, side - groove, side, groove, withAlpha(kShadeColour, 0.24));
    painter.fillRect(side - groove, 0, groove, side, withAlpha(kShadeColour, 0.2));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(markOn(colour));
    const Viewport view{static_cast<double>(side), QPointF(0, side)};
    painter.drawPolygon(view.toScreen(glyphOn({{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}, dye, {}})));
    painter.end();
    picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

void paintDeskShadow(QPainter& painter, const QPainterPath& cover, double scale) {
    const double thickness = thicknessAt(scale);
    const double darkness = theme().isDark() ? 2 : 1;
    paintShadow(painter, cover.translated(thickness / 2, 2.2 * thickness), 5 * thickness, 0.24 * darkness,
                cover);
    paintShadow(painter, cover.translated(thickness / 4, 0.8 * thickness), 1.5 + thickness, 0.34 * darkness,
                cover);
}

void paintLayers(QPainter& painter, const Figure& paper, const Viewport& view, Pattern pattern,
                 const CreasesOnLayer& creases) {
    const double thickness = thicknessAt(view.scale);
    Figure below;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Patch& layer : withoutSeams(visiblePart(paper)).patches) {
        const QPainterPath shape = pathOf(layer, view);
        if (!below.patches.empty()) {
            // Each layer shades those below, which shows their order even where all show one face.
            painter.save();
            painter.setClipPath(coverOf(below, view), Qt::IntersectClip);
            paintShadow(painter, shape.translated(thickness / 2, 1.3 * thickness), 1 + 3.2 * thickness, 0.46,
                        shape);
            painter.restore();
        }
        const QColor colour = colourOf(layer.ink);
        painter.fillPath(shape, paperBrush(colour, pattern, painter.device()->devicePixelRatio()));
        for (const Patch& scrap : scrapOf(layer, paper).patches) {
            painter.fillPath(pathOf(scrap, view), scrapBrush(painter));
        }
        if (creases) {
            paintGrooves(painter, creases(layer));
        }
        paintFoldedEdges(painter, paper, layer, view);
        painter.strokePath(shape, cutEdgePen(colour, view.scale));
        below.patches.push_back(layer);
    }
    painter.restore();
}

void paintGrid(QPainter& painter, const Figure& paper, const Viewport& view) {
    const Figure top = visiblePart(paper);
    const double layers = static_cast<double>(paper.patches.size()) / static_cast<double>(top.patches.size());
    const double sheet = std::round(thicknessAt(view.scale) * 0.7);
    for (int below = std::min(3, qRound(std::log2(layers) + 0.4)); below > 0; --below) {
        for (const Patch& cell : top.patches) {
            painter.fillRect(view.toScreen(cell.bounds()).translated(0, below * sheet),
                             mixed(colourOf(cell.ink), kShadeColour, below % 2 == 0 ? 0.2 : 0.42));
        }
    }
    for (const Patch& cell : top.patches) {
        paintCell(painter, cell.ink, view.toScreen(cell.bounds()), view.scale);
    }
}

void paintCell(QPainter& painter, Ink dye, const QRectF& place, double scale) {
    const QTransform toPixels = painter.deviceTransform();
    const QRectF exact = toPixels.mapRect(place);
    // Both corners are rounded, or the desk would show between cells.
    const QRect pixels(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
    if (pixels.isEmpty()) {
        return;
    }
    const QTransform before = painter.transform();
    painter.setTransform(toPixels.inverted(), true);
    painter.drawPixmap(pixels.topLeft(),
                       pictureOfCell(dye, pixels.size(), scale, painter.device()->devicePixelRatio()));
    painter.setTransform(before);
}

} // namespace orime
