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

    // The ghost is alike on both sides of its line, so it cannot show by itself which side is to move.
    const Ghost& ghost = scene.overlay.ghost.value();
    if (!scene.overlay.isPicking && outlook.lacking.isEmpty() && ghost.contains(*scene.position) &&
        scene.allows(ghost.picks().back())) {
        paintArrow(painter, scene, Flap(scene.paper, ghost.picks().back()));
    }
}

/// The highest first, and none over another.
void paintMatches(QPainter& painter, const Scene& scene,
                  const std::multimap<int, QPointF, std::greater<>>& matches) {
    painter.setFont(fontOf(TextStyle::Caption));
    painter.setPen(theme().accent);
    painter.setBrush(theme().card);
    QRegion taken;
    for (const auto& [percent, place] : matches) {
        const QString text = Narration::ofPercent(percent);
        QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 18);
        plate.moveCenter(place);
        plate.moveTop(std::max(scene.area.top() + 1, std::min(plate.top(), scene.area.bottom() - 19)));
        if (!taken.intersects(plate.toRect())) {
            taken += plate.toRect();
            painter.drawRoundedRect(plate, 9, 9);
            painter.drawText(plate, Qt::AlignCenter, text);
        }
    }
}

/// Every line that opens. Those to click are thick, and tell the match if they would raise it.
void paintOpenings(QPainter& painter, const Scene& scene, const Ghost& ghost) {
    painter.save();
    painter.setClipPath(outlineOn(scene, scene.ghost), Qt::IntersectClip);
    painter.setPen(QPen(withAlpha(theme().accent, 0.22), 1));
    for (const Fold inner : scene.innerLines) {
        painter.drawLine(lineOf(scene, inner));
    }
    painter.restore();

    const int now = ghost.percentFor(*scene.position);
    std::multimap<int, QPointF, std::greater<>> matches;
    std::optional<Fold> told;
    for (const auto& [opening, line] : scene.linesThatOpen()) {
        const int percent = ghost.after(opening.reversed()).percentFor(*scene.position);
        const bool isBold = percent > now || ghost.picks().empty();
        const bool isInner = std::ranges::count(scene.innerLines, opening) > 0;
        painter.setPen(QPen(withAlpha(theme().accent, isBold ? 0.55 : 0.3), isInner ? 3 : (isBold ? 10 : 6),
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
        if (isBold && std::exchange(told, opening) != opening) {
            const Point outwards = travelOf(opening.direction) * 17;
            matches.emplace(percent,
                            isInner ? line.p2() : line.center() + QPointF(1.4 * outwards.x, -outwards.y));
        }
    }
    paintMatches(painter, scene, matches);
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
        // Only the latest, which is the next to be folded: more lines would hide the ghost.
        paintCrease(painter, scene, picks.back(), theme().accent);
    }
    if (scene.overlay.isPicking) {
        paintOpenings(painter, scene, ghost);
    } else if (!picks.empty()) {
        paintCreaseTag(painter, scene, picks.back(),
                       Narration::ofPlaceFromEnd(static_cast<int>(picks.size()) - 1), theme().accent);
    }
}

} // namespace orime
