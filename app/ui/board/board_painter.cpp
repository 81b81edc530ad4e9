#include "app/ui/board/board_painter.h"

#include <cmath>

#include <QLocale>
#include <QPainterPath>

#include "app/render/flap_painter.h"
#include "app/render/paper_painter.h"
#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "app/ui/board/marks.h"
#include "app/ui/board/overlay_painter.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

/// To the surroundings of the box, on the flap's side of the crease.
void clipToFlapSide(QPainter& painter, const Scene& scene, Fold fold, const Box& box) {
    const auto [min, max] = box.padded(kDeskShadowReach / scene.view.scale);
    QPainterPath side;
    side.addPolygon(scene.view.toScreen(flapPart(fold, {min, {max.x, min.y}, max, {min.x, max.y}})));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipPath(side, Qt::IntersectClip);
}

bool previewsFold(const Scene& scene, const Frame& frame) {
    return !frame.turning && frame.cue.previews && frame.cue.crease && scene.allows(*frame.cue.crease);
}

/// Keys and hints name lines by their numbers. A pointer has no use for them.
bool needsRulers(const Scene& scene, const Frame& frame) {
    const Cue::Stage stage = frame.cue.stage;
    return !scene.isShowcase && (stage == Cue::Stage::Keys || stage == Cue::Stage::Exploring || frame.hint ||
                                 scene.overlay.lastFold);
}

QRectF boundsAround(const QLineF& line, double margin) {
    return QRectF(line.p1(), line.p2()).normalized() + (QMarginsF() + margin);
}

/// The flap in the air, and the place that it has left.
QRectF reachOfLifted(const Scene& scene, const Flap& flap, double turn) {
    return reachOfFlap(flap, turn, scene.view) |
           (scene.view.toScreen(flap.lying.bounds()) + (QMarginsF() + kDeskShadowReach));
}

} // namespace

void BoardPainter::paint(QPainter& painter, QSize size, const Scene& scene, const Frame& frame) {
    refreshPictures(size, painter.device()->devicePixelRatio(), scene,
                    frame.turning ? frame.turning->paper : scene.paper);
    painter.drawPixmap(0, 0, resting_);
    painter.setClipRect(scene.area);
    painter.setRenderHint(QPainter::Antialiasing);

    const bool previews = previewsFold(scene, frame);
    if (frame.turning) {
        liftFlap(painter, scene, frame.turning->flap, frame.turn);
    } else if (previews) {
        paintPreview(painter, scene, frame.cue);
    }
    if (scene.handling.marksTarget && !scene.isShowcase) {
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
        reach |= reachOfLifted(scene, frame.turning->flap, frame.turn);
    } else if (previewsFold(scene, frame)) {
        const Fold fold = *frame.cue.crease;
        reach |= scene.view.toScreen(outcomeOf(scene, fold).bounds()) + (QMarginsF() + kGap);
        reach |=
            scene.overlay.isPicking ? QRectF() : reachOfLifted(scene, flapOf(scene, fold), frame.cue.turn);
    } else if (frame.lesson) {
        reach |= boundsAround(handPathOf(scene, flapOf(scene, *frame.lesson)), kHandReach);
    }
    return (reach & scene.area).toAlignedRect();
}

void BoardPainter::paintPreview(QPainter& painter, const Scene& scene, const Cue& cue) {
    const Flap& flap = flapOf(scene, *cue.crease);
    if (scene.overlay.isPicking) {
        paintGhost(painter, scene, outcomeOf(scene, flap.fold), theme().accent);
        return;
    }
    if (!scene.handling.hasGuide && cue.stage != Cue::Stage::Pulling) {
        paintLaidFlap(painter, scene, flap);
        return;
    }
    liftFlap(painter, scene, flap, cue.turn);
    paintLanding(painter, scene, flap.fold, outcomeOf(scene, flap.fold));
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
        const bool isWrong = cue.previews ? !previews : !scene.crossesPaper(*cue.crease);
        paintLine(*cue.crease, isWrong ? theme().warning : theme().accent);
    }
    if (previews && cue.offers.empty() && cue.stage != Cue::Stage::Pulling) {
        paintArrow(painter, scene, flapOf(scene, *cue.crease));
    }
    if (cue.cell) {
        paintCursor(painter, scene, *cue.cell);
    }
    for (const Offer& offer : cue.offers) {
        paintOffer(painter, scene, offer, cue.previews && cue.crease == offer.fold);
    }
    if (frame.lesson && cue.stage == Cue::Stage::Idle && !cue.crease) {
        if (scene.overlay.isPicking || !scene.overlay.showsGhost()) {
            paintCrease(painter, scene, *frame.lesson,
                        theme().accent); // else it would pass for one of the ghost's
        }
        paintHand(painter, scene, flapOf(scene, *frame.lesson), frame.lessonPhase);
    }
}

void BoardPainter::refreshPictures(QSize size, double pixelRatio, const Scene& scene, const Figure& paper) {
    if (resting_.size() == size * pixelRatio && pictured_ == scene.view &&
        picturedOverlay_ == scene.overlay && picturedPaper_ == paper) {
        return;
    }
    pictured_ = scene.view;
    picturedOverlay_ = scene.overlay;
    picturedPaper_ = paper;
    flap_.reset();
    restingEdge_ = scene.handling.foldsBehind ? outlineOn(scene, flattened(paper)) : QPainterPath();

    if (resting_.size() != size * pixelRatio || resting_.devicePixelRatio() != pixelRatio) {
        vacated_ = resting_ = {}; // freed before their successors are made
        for (QPixmap* picture : {&vacated_, &resting_}) {
            *picture = QPixmap(size * pixelRatio);
            picture->setDevicePixelRatio(pixelRatio);
        }
    }
    for (QPixmap* picture : {&vacated_, &resting_}) {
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
    // All paper on the flap's side leaves, so the bare backdrop shows there.
    painter.save();
    clipToFlapSide(painter, scene, flap.fold, flap.lying.bounds());
    painter.drawPixmap(0, 0, vacated_);
    painter.restore();

    paintFlap(painter, flap, turn, scene.view);

    if (flap.fold.isBehind() && turn >= 0.5) {
        // The paper that stays hides the flap, but lets it shine through until it lands.
        constexpr double kLeastOpacity = 0.72;
        const double landing = std::max(0.0, (turn - kPreviewTurn) / (1 - kPreviewTurn));
        painter.save();
        clipToFlapSide(painter, scene, flap.fold.reversed(), flap.landed.bounds());
        painter.setClipPath(restingEdge_, Qt::IntersectClip);
        painter.setOpacity(std::lerp(kLeastOpacity, 1.0, landing));
        painter.drawPixmap(0, 0, resting_);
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
    if (!outcome_) {
        outcome_ = scene.overlay.isPicking ? scene.overlay.ghost->after(fold.reversed()).figure()
                                           : silhouettesOf(regionUnder(flap.landed));
    }
    return *outcome_;
}

} // namespace orime
