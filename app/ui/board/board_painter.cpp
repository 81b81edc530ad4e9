#include "app/ui/board/board_painter.h"

#include <QPainterPath>

#include "app/render/flap_painter.h"
#include "app/render/theme.h"
#include "app/ui/board/marks.h"
#include "app/ui/common/card.h"

namespace orime {

void BoardPainter::paint(QPainter& painter, QSize size, const Scene& scene, const Frame& frame) {
    refreshPictures(size, painter.device()->devicePixelRatio(), scene,
                    frame.turning ? frame.turning->paper : scene.paper);
    painter.drawPixmap(0, 0, resting_);
    painter.setClipRect(scene.area);
    painter.setRenderHint(QPainter::Antialiasing);

    const Cue& cue = frame.cue;
    const bool isAllowed = cue.crease && scene.allows(*cue.crease);
    const bool previews = !frame.turning && cue.previews && isAllowed;
    const bool isLaid = !scene.handling.hasGuide && cue.stage != Cue::Stage::Pulling;
    if (frame.turning) {
        liftFlap(painter, scene, frame.turning->flap, frame.turn, false);
    } else if (previews && isLaid) {
        paintLaidFlap(painter, scene, flapOf(scene, *cue.crease));
    } else if (previews) {
        liftFlap(painter, scene, flapOf(scene, *cue.crease), cue.turn, true);
    }
    if (scene.handling.marksTarget) {
        paintOutline(painter, scene, target_);
    }
    if (frame.turning) {
        return;
    }

    if (frame.hint) {
        paintCrease(painter, scene, *frame.hint, theme().star);
        paintArrow(painter, scene, flapOf(scene, *frame.hint));
    }
    if (cue.crease) {
        const bool isWrong = cue.previews ? !isAllowed : !scene.crossesPaper(*cue.crease);
        paintCrease(painter, scene, *cue.crease, isWrong ? theme().warning : theme().accent);
    }
    if (previews && cue.offers.empty() && cue.stage != Cue::Stage::Pulling) {
        paintArrow(painter, scene, flapOf(scene, *cue.crease));
    }
    for (const Offer& offer : cue.offers) {
        paintOffer(painter, scene, offer, cue.previews && cue.crease == offer.fold);
    }
    if (frame.lesson && cue.stage == Cue::Stage::Idle && !cue.crease) {
        paintCrease(painter, scene, *frame.lesson, theme().accent);
        paintHand(painter, scene, flapOf(scene, *frame.lesson), frame.lessonPhase);
    }
}

void BoardPainter::refreshPictures(QSize size, double pixelRatio, const Scene& scene, const Figure& paper) {
    const bool isBackdropStale = backdrop_.size() != size * pixelRatio || pictured_ != scene.view;
    if (isBackdropStale) {
        backdrop_ = QPixmap(size * pixelRatio);
        backdrop_.setDevicePixelRatio(pixelRatio);
        backdrop_.fill(theme().ground);
        QPainter painter(&backdrop_);
        paintCard(painter, QRect({}, size));
        painter.setBrush(Qt::NoBrush);
        painter.setClipRect(scene.area);
        paintBackdrop(painter, scene, target_);
        pictured_ = scene.view;
    }
    if (isBackdropStale || picturedPaper_ != paper) {
        resting_ = {}; // freed before its successor is made
        resting_ = backdrop_.copy();
        QPainter painter(&resting_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(scene.area);
        paintPaper(painter, scene, paper, target_, creases_);
        picturedPaper_ = paper;
        flap_.reset();
    }
}

void BoardPainter::liftFlap(QPainter& painter, const Scene& scene, const Flap& flap, double turn,
                            bool withGhost) const {
    // All paper on the flap's side leaves, so the bare backdrop shows there.
    const auto [min, max] = flap.lying.bounds().padded(2 * kMargin / scene.view.scale);
    QPainterPath vacated;
    vacated.addPolygon(scene.view.toScreen(flapPart(flap.fold, {min, {max.x, min.y}, max, {min.x, max.y}})));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipPath(vacated, Qt::IntersectClip);
    painter.drawPixmap(0, 0, backdrop_);
    painter.restore();
    if (withGhost && scene.handling.hasGuide) {
        paintGhost(painter, scene, flap);
    }
    paintFlap(painter, flap, turn, scene.view);
}

const Flap& BoardPainter::flapOf(const Scene& scene, Fold fold) {
    if (!flap_ || flap_->fold != fold) {
        flap_.emplace(scene.paper, fold);
    }
    return *flap_;
}

} // namespace orime
