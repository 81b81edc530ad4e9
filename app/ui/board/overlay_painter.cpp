#include "app/ui/board/overlay_painter.h"

#include "app/render/theme.h"
#include "app/ui/board/ghost_painter.h"
#include "app/ui/board/guide.h"
#include "app/ui/board/marked_part.h"
#include "app/ui/board/marks.h"
#include "app/ui/board/narration.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

void paintBand(QPainter& painter, const Scene& scene, RowOrColumn band) {
    const bool isMarked =
        (band.isRow ? scene.overlay.markedRows : scene.overlay.markedColumns).contains(band.index);
    painter.setPen(QPen(isMarked ? theme().accent : theme().faded, 1.5));
    painter.setBrush(isMarked ? QBrush(theme().accent) : QBrush());
    painter.drawEllipse(scene.ringOf(band), 6, 6);
    if (!isMarked) {
        return;
    }
    const auto [min, max] = scene.paper.bounds();
    const double low = band.index;
    const Box cells = band.isRow ? Box{{min.x, low}, {max.x, low + 1}} : Box{{low, min.y}, {low + 1, max.y}};
    const QRectF frame = scene.view.toScreen(cells).adjusted(2, 2, -2, -2);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme().card, 6), QPen(theme().ink, 2.5)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(frame, 4, 4);
    }
}

/// The place that its flap has left, its crease, and the way that the flap went.
void paintMadeFold(QPainter& painter, const Scene& scene, const MadeFold& made) {
    const Flap flap(made.before, made.fold);
    const QPainterPath left = outlineOn(scene, silhouettesOf(regionUnder(flap.lying)));
    painter.fillPath(left, withAlpha(theme().faded, 0.1));
    painter.strokePath(left, QPen(theme().faded, 1.5, Qt::DotLine, Qt::RoundCap));
    paintCrease(painter, scene, made.fold, theme().accent);
    paintArrow(painter, scene, flap);
}

void paintEvidence(QPainter& painter, const Scene& scene, const Evidence& evidence) {
    const Lattice marked = scene.handling.marksTarget ? evidence.paper | evidence.target : evidence.paper;
    if (!marked.isEmpty()) {
        paintMarked(painter, outlineOn(scene, silhouettesOf(marked)), theme().star);
    }
    for (const Fold line : evidence.lines) {
        for (const QPen& pen : {QPen(theme().card, 6), QPen(theme().star, 3)}) {
            painter.setPen(pen);
            painter.drawLine(lineOf(scene, line));
        }
    }
}

} // namespace

bool isBlank(const Overlay& overlay) {
    return !overlay.lastFold && !overlay.showsGhost() && !overlay.made && overlay.evidence == Evidence() &&
           !overlay.offersMarks;
}

void paintOverlay(QPainter& painter, const Scene& scene) {
    const Overlay& overlay = scene.overlay;
    if (overlay.lastFold) {
        if (scene.handling.hasGuide) {
            paintGhost(painter, scene, overlay.lastFold->before, theme().star);
        }
        paintCrease(painter, scene, overlay.lastFold->fold, theme().star);
        paintCreaseTag(painter, scene, overlay.lastFold->fold, Narration::ofPlaceFromEnd(0), theme().star);
    }
    if (overlay.showsGhost()) {
        paintPlayersGhost(painter, scene);
    }
    if (overlay.made) {
        paintMadeFold(painter, scene, *overlay.made);
    }
    paintEvidence(painter, scene, overlay.evidence);
    for (const RowOrColumn band : scene.bands()) {
        paintBand(painter, scene, band);
    }
}

void paintWrongCells(QPainter& painter, const Scene& scene, const std::vector<Box>& cells) {
    for (const Box& cell : cells) {
        const QRectF cross = scene.view.toScreen(cell.padded(-0.14));
        for (const auto& [colour, width] : {std::pair(theme().card, 7), std::pair(theme().ink, 3)}) {
            painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(cross.topLeft(), cross.bottomRight());
            painter.drawLine(cross.topRight(), cross.bottomLeft());
        }
    }
}

} // namespace orime
