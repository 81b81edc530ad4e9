#include "app/ui/board/overlay_painter.h"

#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "app/ui/board/marks.h"
#include "app/ui/board/narration.h"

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

} // namespace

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
        paintGhost(painter, scene, scene.ghost, theme().accent);
        if (overlay.ghost->picks().empty()) {
            painter.setPen(QPen(withAlpha(theme().accent, 0.55), 12, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(scene.edgesThatOpen());
        }
        // Only the latest, which is the next to be folded: more lines would hide the ghost.
        if (const Folds& picks = overlay.ghost->picks(); !picks.empty()) {
            paintCrease(painter, scene, picks.back(), theme().accent);
            paintCreaseTag(painter, scene, picks.back(),
                           Narration::ofPlaceFromEnd(static_cast<int>(picks.size()) - 1), theme().accent);
        }
    }
    for (const RowOrColumn band : scene.bands()) {
        paintBand(painter, scene, band);
    }
}

void paintGhost(QPainter& painter, const Scene& scene, const Figure& ghost, const QColor& colour) {
    const QPainterPath outline = outlineOn(scene, ghost);
    painter.fillPath(outline, withAlpha(mixed(colour, Qt::white, 0.45), 0.16));
    painter.strokePath(outline, QPen(withAlpha(theme().card, 0.8), 4));
    painter.strokePath(outline, QPen(colour, 2.5, Qt::DotLine, Qt::RoundCap));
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
