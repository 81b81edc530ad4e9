#include "app/ui/board/ghost_painter.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "app/ui/board/marked_part.h"
#include "app/ui/board/marks.h"
#include "app/ui/board/narration.h"
#include "geometry/figure/cover.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

/// For each cell that the region has a part of, the middle of that part.
std::vector<Point> middlesOfCells(const Lattice& region) {
    std::map<int, Ring> corners;
    for (const int triangle : region.triangles()) {
        std::ranges::transform(cornersOf(triangle), std::back_inserter(corners[triangle / 4]), toPoint);
    }
    std::vector<Point> middles;
    for (const auto& [cell, ring] : corners) {
        middles.push_back(std::accumulate(ring.begin(), ring.end(), Point()) *
                          (1.0 / static_cast<double>(ring.size())));
    }
    return middles;
}

/// A dot for a face that must show from above, and a ring round it for one that must show from below.
void paintKnownTones(QPainter& painter, const Scene& scene, const Outlook& outlook) {
    const double radius = std::clamp(scene.view.scale / 9, 2.5, 7.0);
    const auto paintTone = [&](const Lattice& region, Ink ink, bool isBelow) {
        for (const Point middle : middlesOfCells(region)) {
            QPainterPath pip;
            pip.addEllipse(scene.view.toScreen(middle), radius, radius);
            if (isBelow) {
                pip.addEllipse(scene.view.toScreen(middle), 1.8 * radius, 1.8 * radius);
            }
            painter.fillPath(pip, colourOf(ink));
            painter.strokePath(pip, QPen(theme().ink, 1));
        }
    };
    for (const auto& [tones, isBelow] : {std::pair(outlook.below, true), std::pair(outlook.above, false)}) {
        paintTone(tones.front, Ink::Front, isBelow);
        paintTone(tones.back(), Ink::Back, isBelow);
    }
}

void paintOutlook(QPainter& painter, const Scene& scene, const Outlook& outlook) {
    const auto pathOfRegion = [&](const Lattice& region) { return outlineOn(scene, silhouettesOf(region)); };
    painter.setOpacity(0.3);
    paintGhost(painter, scene, scene.ghost, theme().accent);
    painter.setOpacity(1);
    paintGhost(painter, scene, silhouettesOf(outlook.reached), theme().accent);
    painter.fillPath(pathOfRegion(outlook.needed), withAlpha(theme().accent, 0.3));
    paintMarked(painter, pathOfRegion(outlook.lacking), theme().accent);
    paintKnownTones(painter, scene, outlook);
}

/// Each edge that opens. One whose line would raise the match is bold, and its longest piece tells to what.
void paintOpenings(QPainter& painter, const Scene& scene, const Ghost& ghost) {
    const int now = ghost.percentFor(*scene.position);
    const std::multimap<Fold, QLineF> edges = scene.edgesThatOpen();
    std::map<Fold, std::pair<QLineF, int>> tags;
    for (const auto& [opening, edge] : edges) {
        const int percent = ghost.after(opening.reversed()).percentFor(*scene.position);
        const bool isBold = percent > now || ghost.picks().empty();
        painter.setPen(QPen(withAlpha(theme().accent, isBold ? 0.55 : 0.3), isBold ? 10 : 6, Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLine(edge);
        if (isBold && edge.length() > tags[opening].first.length()) {
            tags[opening] = {edge, percent};
        }
    }
    painter.setFont(fontOf(TextStyle::Caption));
    for (const auto& [opening, tag] : tags) {
        const QString text = Narration::ofPercent(tag.second);
        const Point outwards = travelOf(opening.direction) * 17;
        QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 18);
        plate.moveCenter(tag.first.center() + QPointF(1.4 * outwards.x, -outwards.y));
        painter.setPen(theme().accent);
        painter.setBrush(theme().card);
        painter.drawRoundedRect(plate, 9, 9);
        painter.drawText(plate, Qt::AlignCenter, text);
    }
}

} // namespace

void paintGhost(QPainter& painter, const Scene& scene, const Figure& ghost, const QColor& colour) {
    const QPainterPath outline = outlineOn(scene, ghost);
    painter.fillPath(outline, withAlpha(mixed(colour, Qt::white, 0.45), 0.16));
    painter.strokePath(outline, QPen(withAlpha(theme().card, 0.8), 4));
    painter.strokePath(outline, QPen(colour, 2.5, Qt::DotLine, Qt::RoundCap));
}

void paintPlayersGhost(QPainter& painter, const Scene& scene) {
    const Ghost& ghost = scene.overlay.ghost.value();
    const Folds& picks = ghost.picks();
    if (picks.empty()) {
        paintGhost(painter, scene, scene.ghost, theme().accent);
    } else {
        paintOutlook(painter, scene, ghost.outlookFor(*scene.position));
    }
    // Only the latest, which is the next to be folded: more lines would hide the ghost.
    if (!picks.empty()) {
        paintCrease(painter, scene, picks.back(), theme().accent);
        paintCreaseTag(painter, scene, picks.back(),
                       Narration::ofPlaceFromEnd(static_cast<int>(picks.size()) - 1), theme().accent);
    }
    if (scene.overlay.isPicking) {
        paintOpenings(painter, scene, ghost);
    }
}

} // namespace orime
