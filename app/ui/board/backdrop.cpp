#include "app/ui/board/backdrop.h"

#include "app/render/figure_painter.h"
#include "app/render/textures.h"
#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "app/ui/board/overlay_painter.h"
#include "game/mismatch.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

Vertex toVertex(Point point) {
    return {qRound(point.x * kVertexScale), qRound(point.y * kVertexScale)};
}

void paintHatching(QPainter& painter, const QPainterPath& shape) {
    // Steeper than the guide's diagonals, so that it is not taken for creases.
    constexpr double kSpacing = 9;
    constexpr double kLean = 0.45;
    const QRectF box = shape.boundingRect();
    painter.save();
    painter.setClipPath(shape, Qt::IntersectClip);
    painter.fillRect(box, withAlpha(theme().accent, 0.05));
    painter.setPen(QPen(withAlpha(theme().accent, 0.7), 1));
    for (int line = 0; line * kSpacing < box.width() + kLean * box.height(); ++line) {
        const double x = box.left() + line * kSpacing;
        painter.drawLine(QPointF(x, box.top()), QPointF(x - kLean * box.height(), box.bottom()));
    }
    painter.restore();
}

void paintTints(QPainter& painter, const Figure& target, const Viewport& view) {
    for (const Patch& patch : target.patches) {
        if (isTone(patch.ink)) {
            const bool isFront = patch.ink == Ink::TargetFront;
            painter.fillPath(pathOf(patch, view), withAlpha(colourOf(patch.ink), isFront ? 0.42 : 0.6));
        }
    }
}

void paintLayer(QPainter& painter, const Patch& layer, const Viewport& view, Pattern pattern,
                const OldCreases& creases) {
    const QPolygonF outline = view.toScreen(layer.rings.front());
    const QColor colour = colourOf(layer.ink);
    if (!isDye(layer.ink)) {
        // Each layer shades the one below, which shows their order even where both show one face.
        painter.setBrush(Qt::NoBrush);
        for (const double spread : {3.0, 6.0}) {
            painter.setPen(
                QPen(withAlpha(Qt::black, 0.07), spread, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
            painter.drawConvexPolygon(outline.translated(0, 1));
        }
    }
    painter.setPen(edgePen(view.scale));
    painter.setBrush(paperBrush(colour, pattern, painter.device()->devicePixelRatio()));
    painter.drawConvexPolygon(outline);
    if (isDye(layer.ink)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(markOn(colour));
        painter.drawPolygon(view.toScreen(glyphOn(layer)));
        return;
    }
    painter.setPen(QPen(mixed(colour, Qt::black, 0.13), 1));
    painter.drawLines(creases.on(layer, view));
}

void paintLayers(QPainter& painter, const Scene& scene, const Figure& visible, const Figure& target,
                 const OldCreases& creases) {
    const auto paintAll = [&](Pattern pattern) {
        for (const Patch& layer : visible.patches) {
            paintLayer(painter, layer, scene.view, pattern, creases);
        }
    };
    if (!scene.handling.marksTarget || scene.isShowcase) {
        paintAll(Pattern::Plain);
        return;
    }
    const Overlay& overlay = scene.overlay;
    const Figure& toFit = overlay.lastFold ? overlay.lastFold->before : target;
    const QPainterPath inside = outlineOn(scene, overlay.showsGhost() ? scene.ghost : toFit);
    QPainterPath outside = inside;
    outside.addRect(inside.boundingRect().united(scene.area).adjusted(-kMargin, -kMargin, kMargin, kMargin));
    const auto paintWithin = [&](const QPainterPath& part, Pattern pattern) {
        painter.save();
        painter.setClipPath(part, Qt::IntersectClip);
        paintAll(pattern);
        painter.restore();
    };
    paintWithin(inside, Pattern::Plain);
    paintWithin(outside, Pattern::Dots);
    const Figure wrongFaces = overlay.showsGhost() ? Figure() : wrongFacesOf(visible, toFit);
    if (!wrongFaces.patches.empty()) {
        paintWithin(coverOf(wrongFaces, scene.view), Pattern::Crosses);
    }
}

} // namespace

void OldCreases::remember(const Figure& paper) {
    for (const Patch& layer : paper.patches) {
        const Ring& ring = layer.rings.front();
        for (std::size_t i = 0; i < ring.size(); ++i) {
            edges_.insert(std::minmax(layer.placement.toSheet(toVertex(ring[i])),
                                      layer.placement.toSheet(toVertex(ring[(i + 1) % ring.size()]))));
        }
    }
}

QList<QLineF> OldCreases::on(const Patch& layer, const Viewport& view) const {
    QList<QLineF> lines;
    for (const auto& [first, last] : edges_) {
        // Guide lines cross only at half eighths, so each such step lies wholly inside the layer or not at
        // all.
        const int steps = std::max(std::abs(last.x - first.x), std::abs(last.y - first.y));
        const Point from = toPoint(layer.placement.toBoard(first));
        const Point step = (toPoint(layer.placement.toBoard(last)) - from) * (1.0 / steps);
        const Point aside = Point{step.y, -step.x} * 0.1;
        for (int i = 0; i < steps; ++i) {
            const Point middle = from + step * (i + 0.5);
            if (layer.covers(middle + aside) && layer.covers(middle - aside)) {
                lines.append({view.toScreen(from + step * i), view.toScreen(from + step * (i + 1))});
            }
        }
    }
    return lines;
}

void paintBackdrop(QPainter& painter, const Scene& scene, const Figure& target) {
    if (scene.isShowcase) {
        return;
    }
    if (scene.handling.hasGuide) {
        paintGuide(painter, scene);
        paintLineNumbers(painter, scene);
    }
    if (scene.handling.marksTarget) {
        paintTints(painter, target, scene.view);
        paintHatching(painter, outlineOn(scene, target));
    }
}

void paintPaper(QPainter& painter, const Scene& scene, const Figure& paper, const Figure& target,
                const OldCreases& creases) {
    const Figure visible = visiblePart(paper);
    paintShadow(painter, coverOf(visible, scene.view).translated(1, 4), 8, 0.3);
    paintLayers(painter, scene, visible, target, creases);
    if (scene.isShowcase) {
        return;
    }
    if (scene.handling.hasGuide) {
        paintGuideOn(painter, scene, visible);
    } else {
        paintLineNumbers(painter, scene);
        paintWrongCells(painter, scene, wrongCells(paper, target));
    }
    if (scene.overlay.isPicking) {
        painter.fillPath(coverOf(visible, scene.view), withAlpha(theme().card, 0.55));
    }
}

} // namespace orime
