#include "app/ui/board/board_painter.h"

#include <cmath>

#include <QLocale>
#include <QPainterPath>

#include "app/render/flap_painter.h"
#include "app/render/paper_painter.h"
#include "app/render/textures.h"
#include "app/render/theme.h"
#include "app/ui/board/ghost_painter.h"
#include "app/ui/board/guide.h"
#include "app/ui/board/marks.h"
#include "app/ui/board/overlay_painter.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

/// The part of the box on the flap's side of the crease.
Ring sideOf(Fold fold, const Box& box) {
    const auto [min, max] = box;
    return flapPart(fold, {min, {max.x, min.y}, max, {min.x, max.y}});
}

/// The same of all the scene's area, in pixels.
QPainterPath sideOf(Fold fold, const Scene& scene) {
    const Box area{scene.view.toBoard(scene.area.bottomLeft()), scene.view.toBoard(scene.area.topRight())};
    QPainterPath side;
    side.addPolygon(scene.view.toScreen(sideOf(fold, area.padded(1))));
    return side;
}

/// Lays the picture's pixels on the device's, one for one. It borrows them, so the picture must outlive it.
QBrush brushOf(const QPixmap& picture) {
    const QImage pixels = picture.toImage();
    QBrush brush(
        QImage(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(), pixels.format()));
    brush.setTransform(QTransform::fromScale(1 / picture.devicePixelRatio(), 1 / picture.devicePixelRatio()));
    return brush;
}

/// A flap that would clash is lifted too, to show where.
bool liftsFlap(const Scene& scene, Fold fold) {
    return scene.allows(fold) || scene.refusal(fold) == Refusal::Clash;
}

bool previewsFold(const Scene& scene, const Frame& frame) {
    return !frame.turning && frame.cue.previews && frame.cue.crease && liftsFlap(scene, *frame.cue.crease);
}

/// Keys and hints name lines by their numbers. A pointer has no use for them.
bool needsRulers(const Scene& scene, const Frame& frame) {
    const Cue::Stage stage = frame.cue.stage;
    return stage == Cue::Stage::Keys || stage == Cue::Stage::Exploring || frame.hint ||
           scene.overlay.lastFold;
}

QRectF boundsAround(const QLineF& line, double margin) {
    return QRectF(line.p1(), line.p2()).normalized() + (QMarginsF() + margin);
}

} // namespace

QRect deskBetween(const Scene& scene, Fold first, Fold second) {
    QRectF changed;
    for (const auto& [one, other] : {std::pair(first, second), std::pair(second, first)}) {
        if (liftsFlap(scene, one) && !scene.overlay.isPicking) {
            const Ring bare = sideOf(one, scene.paper.bounds().padded(kDeskShadowReach / scene.view.scale));
            changed |= scene.view.toScreen(liftsFlap(scene, other) ? flapPart(other.reversed(), bare) : bare)
                           .boundingRect();
        }
    }
    return changed.isEmpty() ? QRect() : ((changed + (QMarginsF() + 2)) & scene.area).toAlignedRect();
}

void BoardPainter::paint(QPainter& painter, QSize size, const Scene& scene, const Frame& frame) {
    refreshPictures(size, painter.device()->devicePixelRatio(), scene,
                    frame.turning ? frame.turning->paper : scene.paper);
    for (const QRect& margin : QRegion(QRect({}, size)) - scene.area.toRect()) {
        painter.fillRect(margin, theme().ground);
    }
    painter.setClipRect(scene.area.toRect());
    painter.setRenderHint(QPainter::Antialiasing);

    const bool previews = previewsFold(scene, frame);
    if (frame.turning) {
        liftFlap(painter, scene, frame.turning->flap, frame.turn);
    } else if (previews) {
        paintPreview(painter, scene, frame.cue);
    } else {
        painter.drawPixmap(0, 0, resting_);
        if (scene.overlay.cut && !frame.cue.crease) {
            paintCut(painter, scene, *scene.overlay.cut);
        }
    }
    if (scene.handling.marksTarget) {
        paintOutline(painter, scene, target_);
    }
    if (needsRulers(scene, frame)) {
        paintRulers(painter, scene);
    }
    if (!frame.turning) {
        paintCue(painter, scene, frame, previews);
    }
}

QRect BoardPainter::reachOf(const Scene& scene, const Frame& frame) {
    constexpr double kTagReach = 30;
    constexpr double kHandReach = 80;
    QRectF reach;
    // A line is held whole even if it lies still, since Qt smooths one that is cut a little differently.
    for (const std::optional<Fold>& crease : {frame.cue.crease, frame.hint, frame.lesson}) {
        reach |= crease ? boundsAround(lineOf(scene, *crease), kTagReach) : QRectF();
    }
    if (frame.turning) {
        reach |= reachOfFlap(frame.turning->flap, frame.turn, scene.view);
    } else if (previewsFold(scene, frame)) {
        const Fold fold = *frame.cue.crease;
        reach |= scene.view.toScreen(outcomeOf(scene, fold).bounds()) + (QMarginsF() + kGap);
        reach |=
            scene.overlay.isPicking ? QRectF() : reachOfFlap(flapOf(scene, fold), frame.cue.turn, scene.view);
    } else if (frame.lesson) {
        reach |= boundsAround(handPathOf(scene, flapOf(scene, *frame.lesson)), kHandReach);
    }
    return (reach & scene.area).toAlignedRect();
}

void BoardPainter::paintPreview(QPainter& painter, const Scene& scene, const Cue& cue) {
    const Flap& flap = flapOf(scene, *cue.crease);
    if (scene.overlay.isPicking) {
        painter.drawPixmap(0, 0, resting_);
        paintGhost(painter, scene, outcomeOf(scene, flap.fold), theme().accent);
        return;
    }
    if (scene.overlay.isCutting) {
        painter.drawPixmap(0, 0, resting_);
        paintCut(painter, scene, flap.fold);
        return;
    }
    if (!scene.handling.hasGuide && cue.stage != Cue::Stage::Pulling) {
        painter.drawPixmap(0, 0, resting_);
        paintLaidFlap(painter, scene, flap);
        return;
    }
    liftFlap(painter, scene, flap, cue.turn);
    if (scene.allows(flap.fold)) {
        paintLanding(painter, scene, flap.fold, outcomeOf(scene, flap.fold));
    } else {
        paintClash(painter, scene, outcomeOf(scene, flap.fold));
    }
}

void BoardPainter::paintCue(QPainter& painter, const Scene& scene, const Frame& frame, bool previews) {
    const Cue& cue = frame.cue;
    const auto paintLine = [&](Fold fold, const QColor& colour) {
        paintCrease(painter, scene, fold, colour);
        paintCreaseTag(painter, scene, fold, QLocale().toString(fold.crease), colour);
    };
    if (frame.hint && !scene.overlay.isPicking) {
        paintLine(*frame.hint, theme().star);
        if (!cue.crease) {
            paintArrow(painter, scene, flapOf(scene, *frame.hint));
        }
    }
    if (cue.crease) {
        const bool isWrong = cue.previews ? !scene.allows(*cue.crease) : !scene.crossesPaper(*cue.crease);
        paintLine(*cue.crease, isWrong ? theme().warning : theme().accent);
    }
    if (previews && cue.offers.empty() && cue.stage != Cue::Stage::Pulling && !scene.overlay.isCutting) {
        paintArrow(painter, scene, flapOf(scene, *cue.crease));
    }
    if (cue.cell) {
        paintCursor(painter, scene, *cue.cell);
    }
    for (const Offer& offer : cue.offers) {
        paintOffer(painter, scene, offer, cue.previews && cue.crease == offer.fold);
    }
    if (frame.lesson && cue.stage == Cue::Stage::Idle && !cue.crease) {
        // Beside a ghost, the crease would pass for one of its lines.
        if (scene.overlay.isPicking || !scene.overlay.showsGhost()) {
            paintCrease(painter, scene, *frame.lesson, theme().accent);
        }
        paintHand(painter, scene, flapOf(scene, *frame.lesson), frame.lessonPhase);
    }
}

void BoardPainter::refreshPictures(QSize size, double pixelRatio, const Scene& scene, const Figure& paper) {
    const bool fits = resting_.size() == size * pixelRatio && resting_.devicePixelRatio() == pixelRatio;
    const bool isSameScene = fits && pictured_ == scene.view && picturedOverlay_ == scene.overlay;
    if (isSameScene && picturedPaper_ == paper) {
        return;
    }
    pictured_ = scene.view;
    picturedOverlay_ = scene.overlay;
    picturedPaper_ = paper;
    flap_.reset();
    restingEdge_ = scene.handling.foldsBehind ? outlineOn(scene, flattened(paper)) : QPainterPath();

    if (!fits) {
        vacated_ = resting_ = {}; // freed before their successors are made
        for (QPixmap* picture : {&vacated_, &resting_}) {
            *picture = QPixmap(size * pixelRatio);
            picture->setDevicePixelRatio(pixelRatio);
        }
    }
    for (QPixmap* picture : {&vacated_, &resting_}) {
        if (picture == &vacated_ && isSameScene && isBlank(scene.overlay)) {
            continue; // of all that is on the bare desk, only an overlay follows the paper
        }
        picture->fill(theme().ground);
        QPainter painter(picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(scene.area);
        paintBackdrop(painter, scene, target_);
        if (picture == &resting_) {
            paintPaper(painter, scene, paper, target_, creases_);
        }
        paintOverlay(painter, scene);
    }
}

void BoardPainter::liftFlap(QPainter& painter, const Scene& scene, const Flap& flap, double turn) const {
    // All paper on the flap's side leaves, so the bare desk shows there.
    const QPainterPath staying = sideOf(flap.fold.reversed(), scene);
    const Point travel = travelOf(flap.fold.direction);
    fillInBands(painter, staying.translated(-travel.x, travel.y),
                brushOf(resting_)); // overlapping, to leave no gap
    fillInBands(painter, sideOf(flap.fold, scene), brushOf(vacated_));

    paintFlap(painter, flap, turn, scene.view);

    if (flap.fold.isBehind() && turn >= 0.5) {
        // The paper that stays hides the flap, but lets it shine through until it lands.
        constexpr double kLeastOpacity = 0.72;
        const double landing = std::max(0.0, (turn - kPreviewTurn) / (1 - kPreviewTurn));
        painter.save();
        painter.setClipRect(reachOfFlap(flap, turn, scene.view).toRect(), Qt::IntersectClip);
        painter.setOpacity(std::lerp(kLeastOpacity, 1.0, landing));
        fillInBands(painter, restingEdge_ & staying, brushOf(resting_));
        painter.restore();
    }
}

const Flap& BoardPainter::flapOf(const Scene& scene, Fold fold) {
    if (!flap_ || flap_->fold != fold) {
        flap_.emplace(scene.held(), fold);
        outcome_.reset();
    }
    return *flap_;
}

const Figure& BoardPainter::outcomeOf(const Scene& scene, Fold fold) {
    const Flap& flap = flapOf(scene, fold);
    if (outcome_) {
        return *outcome_;
    }
    if (scene.overlay.isPicking) {
        outcome_ = scene.overlay.ghost->after(fold.reversed()).figure();
    } else {
        outcome_ = silhouettesOf(scene.allows(fold) ? regionUnder(flap.landed)
                                                    : cutLatticeOf(scene.paper).clashOf(fold));
    }
    return *outcome_;
}

} // namespace orime
