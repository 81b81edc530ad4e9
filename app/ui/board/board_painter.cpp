#include "app/ui/board/board_painter.h"

#include <cmath>

#include <QLocale>
#include <QPainterPath>

#include "app/render/flap_painter.h"
#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "app/ui/board/marks.h"
#include "app/ui/board/overlay_painter.h"
#include "app/ui/common/controls/card.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

/// To the surroundings of the box, on the flap's side of the crease.
void clipToFlapSide(QPainter& painter, const Scene& scene, Fold fold, const Box& box) {
    const auto [min, max] = box.padded(2 * kMargin / scene.view.scale);
    QPainterPath side;
    side.addPolygon(scene.view.toScreen(flapPart(fold, {min, {max.x, min.y}, max, {min.x, max.y}})));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipPath(side, Qt::IntersectClip);
}

} // namespace

void BoardPainter::paint(QPainter& painter, QSize size, const Scene& scene, const Frame& frame) {
    refreshPictures(size, painter.device()->devicePixelRatio(), scene,
                    frame.turning ? frame.turning->paper : scene.paper);
    painter.drawPixmap(0, 0, resting_);
    painter.setClipRect(scene.area);
    painter.setRenderHint(QPainter::Antialiasing);

    const Cue& cue = frame.cue;
    const bool previews = !frame.turning && cue.previews && cue.crease && scene.allows(*cue.crease);
    if (frame.turning) {
        liftFlap(painter, scene, frame.turning->flap, frame.turn);
    } else if (previews) {
        paintPreview(painter, scene, cue);
    }
    if (scene.handling.marksTarget && !scene.isShowcase) {
        paintOutline(painter, scene, target_);
    }
    if (!frame.turning) {
        paintCue(painter, scene, frame, previews);
    }
}

void BoardPainter::paintPreview(QPainter& painter, const Scene& scene, const Cue& cue) {
    const Flap& flap = flapOf(scene, *cue.crease);
    if (scene.overlay.isPicking) {
        if (!outcome_) {
            outcome_ = scene.overlay.ghost->after(flap.fold.reversed()).figure();
        }
        paintGhost(painter, scene, *outcome_, theme().accent);
        return;
    }
    if (!scene.handling.hasGuide && cue.stage != Cue::Stage::Pulling) {
        paintLaidFlap(painter, scene, flap);
        return;
    }
    if (!outcome_) {
        outcome_ = silhouettesOf(regionUnder(flap.landed));
    }
    liftFlap(painter, scene, flap, cue.turn);
    paintLanding(painter, scene, flap.fold, *outcome_);
}

void BoardPainter::paintCue(QPainter& painter, const Scene& scene, const Frame& frame, bool previews) {
    const Cue& cue = frame.cue;
    const auto paintLine = [&](Fold fold, const QColor& colour) {
        paintCrease(painter, scene, fold, colour);
        if (scene.handling.hasGuide) {
            paintCreaseTag(painter, scene, fold, QLocale().toString(fold.crease), colour);
        }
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

    vacated_ = resting_ = {}; // freed before their successors are made
    vacated_ = QPixmap(size * pixelRatio);
    vacated_.setDevicePixelRatio(pixelRatio);
    vacated_.fill(theme().ground);
    QPainter painter(&vacated_);
    paintCard(painter, QRect({}, size));
    painter.setBrush(Qt::NoBrush);
    painter.setClipRect(scene.area);
    paintBackdrop(painter, scene, target_);
    painter.end();
    resting_ = vacated_.copy();

    const auto beginOn = [&](QPixmap& picture) {
        painter.begin(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(scene.area);
    };
    beginOn(vacated_);
    paintOverlay(painter, scene);
    painter.end();
    beginOn(resting_);
    paintPaper(painter, scene, paper, target_, creases_);
    paintOverlay(painter, scene);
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

} // namespace orime
