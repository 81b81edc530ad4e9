#include "app/ui/board/backdrop.h"

#include <algorithm>

#include "app/render/figure_painter.h"
#include "app/render/paper_painter.h"
#include "app/render/textures.h"
#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "app/ui/board/overlay_painter.h"
#include "game/mismatch.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/seams.h"

namespace orime {
namespace {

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

/// A rim just inside the edge of each tone, as on a map. It vanishes on paper that shows the right face.
void paintToneRims(QPainter& painter, const Figure& target, const Viewport& view) {
    const double width = std::clamp(view.scale / 9, 4.0, 12.0);
    for (const Patch& patch : target.patches) {
        if (isTone(patch.ink)) {
            const QPainterPath shape = pathOf(patch, view);
            QPen rim(paperBrush(colourOf(patch.ink), Pattern::Plain, painter.device()->devicePixelRatio()),
                     2 * width);
            rim.setJoinStyle(Qt::MiterJoin);
            painter.save();
            painter.setClipPath(shape, Qt::IntersectClip);
            painter.strokePath(shape, rim);
            painter.restore();
        }
    }
}

void paintHollow(QPainter& painter, const Scene& scene, const Figure& target) {
    const QPainterPath outline = outlineOn(scene, target);
    painter.fillPath(outline, mixed(theme().ground, theme().faded, theme().isDark() ? 0.3 : 0.2));
    for (const Patch& patch : target.patches) {
        if (isTone(patch.ink)) {
            painter.fillPath(pathOf(patch, scene.view), withAlpha(colourOf(patch.ink), 0.28));
        }
    }
    if (theme().hasPatterns) {
        paintHatching(painter, outline);
    }
    paintToneRims(painter, target, scene.view);
}

/// One lamp lights all layers, so that a large sheet is not one flat colour.
void paintSheen(QPainter& painter, const Scene& scene, const QPainterPath& cover) {
    const QRectF lit = scene.view.toScreen(scene.framed);
    QLinearGradient sheen(lit.topLeft(), {lit.center().x(), lit.bottom()});
    sheen.setStops({{0, withAlpha(QColor(0xfff2dc), 0.11)},
                    {0.6, Qt::transparent},
                    {1, withAlpha(kShadeColour, 0.035)}});
    fillInBands(painter, cover, sheen);
}

/// Tells the paper that is right from the paper that is not.
void paintMismatch(QPainter& painter, const Scene& scene, const Figure& paper, const Figure& visible,
                   const Figure& target, const CreasesOnLayer& creases) {
    const Overlay& overlay = scene.overlay;
    const Figure& toFit = overlay.lastFold ? overlay.lastFold->before : target;
    const TonePicture shown = pictureOf(visible);
    const QPainterPath front = outlineOn(scene, silhouettesOf(shown.front));
    const QPainterPath back = outlineOn(scene, silhouettesOf(shown.back()));
    const auto markWithin = [&](const QPainterPath& part, Pattern pattern, const QColor& onFront,
                                const QColor& onBack) {
        painter.save();
        painter.setClipPath(part, Qt::IntersectClip);
        if (theme().hasPatterns) {
            paintLayers(painter, paper, scene.view, pattern, creases);
        }
        painter.fillPath(front, onFront);
        painter.fillPath(back, onBack);
        painter.restore();
    };
    QPainterPath outside = outlineOn(scene, overlay.showsGhost() ? scene.ghost : toFit);
    outside.addRect(outside.boundingRect().united(scene.area) + (QMarginsF() + kMargin));
    // The shade has the paper's own hue, or it would look like dirt.
    const QColor shade = mixed(theme().front, Qt::black, 0.62);
    const double depth = theme().isDark() ? 1.35 : 1;
    markWithin(outside, Pattern::Dots, withAlpha(shade, 0.3 * depth), withAlpha(shade, 0.17 * depth));

    const Figure wrongFaces = overlay.showsGhost() ? Figure() : wrongFacesOf(visible, toFit);
    if (!wrongFaces.patches.empty()) {
        markWithin(coverOf(wrongFaces, scene.view), Pattern::Crosses, withAlpha(theme().back, 0.3),
                   withAlpha(theme().front, 0.24));
    }
    paintToneRims(painter, target, scene.view);
}

} // namespace

void OldCreases::remember(const Figure& paper) {
    for (const Patch& layer : withoutSeams(paper).patches) {
        for (const auto& [from, to] : sidesOf(layer)) {
            edges_.insert(
                std::minmax(layer.placement.toSheet(vertexAt(from)), layer.placement.toSheet(vertexAt(to))));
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
    if (scene.handling.marksTarget) {
        paintHollow(painter, scene, target);
    }
    if (scene.handling.hasGuide) {
        paintPegs(painter, scene);
    }
}

void paintPaper(QPainter& painter, const Scene& scene, const Figure& paper, const Figure& target,
                const OldCreases& creases) {
    if (paper.isGrid()) {
        QPainterPath cover;
        cover.addRect(scene.view.toScreen(paper.bounds()));
        paintDeskShadow(painter, cover, scene.view.scale);
        paintGrid(painter, paper, scene.view);
        paintWrongCells(painter, scene, wrongCells(paper, target));
        return;
    }
    const Figure visible = visiblePart(paper);
    const QPainterPath cover = coverOf(visible, scene.view);
    const CreasesOnLayer creasesOn = [&](const Patch& layer) { return creases.on(layer, scene.view); };
    paintDeskShadow(painter, cover, scene.view.scale);
    paintLayers(painter, paper, scene.view, Pattern::Plain, creasesOn);
    if (scene.handling.marksTarget) {
        paintMismatch(painter, scene, paper, visible, target, creasesOn);
    }
    paintSheen(painter, scene, cover);
    paintGuideOn(painter, scene, visible);
    if (scene.overlay.isPicking) {
        // Paler inside the ghost than outside, so that what does not fit still shows.
        painter.fillPath(cover, withAlpha(theme().ground, 0.25));
        painter.fillPath(outlineOn(scene, silhouettesOf(regionUnder(visible) & regionUnder(scene.ghost))),
                         withAlpha(theme().ground, 0.5));
    }
}

} // namespace orime
