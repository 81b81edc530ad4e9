#include "app/render/figure_painter.h"

#include <algorithm>

#include "app/render/textures.h"
#include "app/render/theme.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/glyph.h"
#include "geometry/figure/seams.h"

namespace orime {

QColor colourOf(Ink ink) {
    if (isDye(ink)) {
        return theme().dyes[dyeIndex(ink)];
    }
    if (ink == Ink::Target) {
        return theme().ink;
    }
    if (ink == Ink::Scrap) {
        return mixed(theme().back, Qt::white, 0.3);
    }
    return ink == Ink::Front || ink == Ink::TargetFront ? theme().front : theme().back;
}

QBrush scrapBrush(const QPainter& painter) {
    return paperBrush(colourOf(Ink::Scrap), Pattern::Stripes, painter.device()->devicePixelRatio());
}

QPen edgePen(double scale) {
    return {withAlpha(kShadeColour, 0.4), std::clamp(scale / 16, 0.5, 1.0), Qt::SolidLine, Qt::FlatCap,
            Qt::BevelJoin};
}

QPen cutEdgePen(const QColor& paper, double scale) {
    QPen pen = edgePen(scale);
    pen.setColor(mixed(paper, kShadeColour, 0.3));
    return pen;
}

bool showsSteps(const QPainter& painter) {
    return painter.device()->devicePixelRatio() < 2;
}

Vertex vertexAt(Point point) {
    return {qRound(point.x * kVertexScale), qRound(point.y * kVertexScale)};
}

QPainterPath pathOf(const Patch& patch, const Viewport& view) {
    QPainterPath path;
    for (const Ring& ring : patch.rings) {
        path.addPolygon(view.toScreen(ring));
        path.closeSubpath();
    }
    return path;
}

QPainterPath coverOf(const Figure& figure, const Viewport& view) {
    QPainterPath cover;
    cover.setFillRule(Qt::WindingFill);
    for (const Patch& patch : figure.patches) {
        cover.addPath(pathOf(patch, view));
    }
    return cover;
}

Ring glyphOn(const Patch& cell) {
    const Ring& square = cell.rings.front();
    const Point centre = (square[0] + square[2]) * 0.5;
    Ring glyph = glyphOf(cell.ink);
    for (Point& point : glyph) {
        point = point + centre;
    }
    return glyph;
}

void paintFigure(QPainter& painter, const Figure& figure, const Viewport& view, const QColor& silhouette) {
    constexpr double kLeastScaleForGlyphs = 6;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Patch& patch : withoutSeams(inKinds(figure)).patches) {
        if (patch.ink == Ink::Target) {
            painter.fillPath(pathOf(patch, view), figure.facesMatter ? Qt::transparent : silhouette);
            continue;
        }
        painter.setPen(edgePen(view.scale));
        painter.setBrush(colourOf(patch.ink));
        if (!isDye(patch.ink)) {
            painter.drawPath(pathOf(patch, view));
            continue;
        }
        painter.drawConvexPolygon(view.toScreen(patch.rings.front()));
        if (view.scale >= kLeastScaleForGlyphs) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(markOn(colourOf(patch.ink)));
            painter.drawPolygon(view.toScreen(glyphOn(patch)));
        }
    }
    painter.restore();
}

} // namespace orime
