// How the board turns the pointer and keys into gestures, and those into folds.

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPointingDevice>

#include "app/ui/board/board.h"
#include "app/ui/common/actions.h"

namespace orime {
namespace {

/// Whether Shift is held, if the event tells.
std::optional<bool> shiftStateIn(const QEvent& event) {
    if (event.type() == QEvent::FocusOut) {
        return false; // its release will go elsewhere
    }
    const auto* key = dynamic_cast<const QKeyEvent*>(&event);
    if (key != nullptr && key->key() == Qt::Key_Shift) {
        return key->type() != QEvent::KeyRelease;
    }
    if (key != nullptr || dynamic_cast<const QMouseEvent*>(&event) != nullptr) {
        return static_cast<const QInputEvent&>(event).modifiers().testFlag(Qt::ShiftModifier);
    }
    return std::nullopt;
}

} // namespace

void Board::setSide(FoldSide side) {
    turnSide(side, isShiftHeld_);
}

FoldSide Board::side() const {
    const bool isBehind = (chosenSide_ == FoldSide::Behind) != isShiftHeld_;
    return isBehind && scene_.handling.foldsBehind ? FoldSide::Behind : FoldSide::InFront;
}

void Board::turnSide(FoldSide chosen, bool isShiftHeld) {
    const FoldSide before = side();
    chosenSide_ = chosen;
    isShiftHeld_ = isShiftHeld;
    if (side() != before) {
        refreshCue();
        emit sideChanged();
    }
}

bool Board::event(QEvent* event) {
    if (const std::optional<bool> isHeld = shiftStateIn(*event)) {
        turnSide(chosenSide_, *isHeld);
    }
    switch (event->type()) {
        case QEvent::StyleChange:
            painter_.forgetPictures();
            break;
        case QEvent::Show:
            setLesson(lesson_);
            break;
        case QEvent::Leave:
            pointer_.reset();
            refreshCue();
            break;
        case QEvent::FocusOut:
        case QEvent::TouchCancel:
            settle(GestureResult::cancelled());
            break;
        default:
            break;
    }
    return QWidget::event(event);
}

void Board::mousePressEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (event->button() != Qt::LeftButton || !isInteractive_) {
        settle(GestureResult::cancelled());
        return;
    }
    if (!gesture_ || !gesture_->press(pixel)) {
        const bool isFinger = event->pointingDevice()->type() == QInputDevice::DeviceType::TouchScreen;
        const std::optional<Point> grip = scene_.gripNear(pixel, isFinger ? kFingerReach : kPointerReach);
        gesture_ =
            grip && !scene_.overlay.isCutting ? startPull(scene_, pixel, *grip) : startDraw(scene_, pixel);
    }
    pointer_ = pixel;
    settle({});
}

void Board::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (gesture_) {
        gesture_->move(*pointer_);
    }
    refreshCue();
}

void Board::mouseReleaseEvent(QMouseEvent* event) {
    if (gesture_ && event->button() == Qt::LeftButton) {
        settle(gesture_->release(event->position()));
    }
}

void Board::keyPressEvent(QKeyEvent* event) {
    const bool isPlain =
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
    std::optional<GestureResult> outcome;
    if (gesture_ && Actions::isKeyOf(Command::Back, event->key())) {
        outcome = GestureResult::cancelled();
    } else if (gesture_ && isPlain) {
        outcome = gesture_->key(event->key());
    }
    if (!outcome && isPlain && isInteractive_) {
        outcome = startByKey(*event);
    }
    if (outcome) {
        pointer_.reset();
        settle(std::move(*outcome));
    } else {
        QWidget::keyPressEvent(event);
    }
}

std::optional<GestureResult> Board::startByKey(const QKeyEvent& event) const {
    if (auto keys = startKeys(scene_, event.key())) {
        return GestureResult::handingTo(std::move(keys));
    }
    if (Actions::isKeyOf(Command::Explore, event.key())) {
        return GestureResult::handingTo(startExploring(
            scene_.handling.hasGuide ? home_.united(scene_.paper.bounds()) : scene_.paper.bounds()));
    }
    if (hint_ && !scene_.overlay.isPicking && !event.isAutoRepeat() &&
        Actions::isKeyOf(Command::MakeFold, event.key())) {
        return GestureResult::folding(*hint_);
    }
    return std::nullopt;
}

void Board::settle(GestureResult outcome) {
    // Gestures know nothing of sides. Only a hint comes without one, and it has its own.
    if (outcome.fold && cue_.stage != Cue::Stage::Idle && cue_.stage != Cue::Stage::Exploring) {
        outcome.fold->side = side();
    }
    const bool wasLifted = cue_.previews && (scene_.handling.hasGuide || cue_.stage == Cue::Stage::Pulling);
    const double turn = wasLifted && cue_.crease == outcome.fold ? cue_.turn : 0;
    if (outcome.ended) {
        gesture_ = std::move(outcome.next);
    }
    // Input never waits for an animation, and the view holds still under a gesture.
    if (gesture_) {
        turn_.stop();
    }
    if (glide_.state() == (gesture_ ? Motion::Running : Motion::Paused)) {
        glide_.setPaused(gesture_ != nullptr);
    }
    refreshCue();
    if (outcome.marked) {
        emit bandToggled(*outcome.marked);
    } else if (outcome.fold && scene_.overlay.isPicking) {
        emit linePicked(outcome.fold->reversed());
    } else if (outcome.fold && scene_.overlay.isCutting) {
        emit cutChosen(*outcome.fold);
    } else if (outcome.fold) {
        releasedTurn_ = turn;
        emit foldChosen(*outcome.fold);
        releasedTurn_ = 0;
    }
}

void Board::refreshCue() {
    const Cue before = cue_;
    cue_ = gesture_ ? gesture_->cue() : Cue{};
    if (!gesture_ && pointer_ && isInteractive_) {
        cue_ = {Cue::Stage::Idle, scene_.lineNear(*pointer_), true};
    }
    if (cue_.crease) {
        cue_.crease->side = side();
    }
    for (Offer& offer : cue_.offers) {
        offer.fold.side = side();
    }
    refreshCursor();
    const bool hasChanged =
        cue_.stage != before.stage || cue_.crease != before.crease || cue_.cell != before.cell;
    const auto isPull = [](const Cue& cue) { return cue.stage == Cue::Stage::Pulling && cue.crease; };
    // The crease snaps to the guide, so most moves of the pointer change nothing.
    if (cue_ != before && isPull(cue_) && isPull(before)) {
        repaintWhatMoves(deskBetween(scene_, *before.crease, *cue_.crease));
    } else if (cue_ != before) {
        update();
    }
    if (hasChanged) {
        emit cueChanged();
    }
}

void Board::refreshCursor() {
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (cue_.stage == Cue::Stage::Pulling) {
        shape = Qt::ClosedHandCursor;
    } else if ((cue_.previews && cue_.crease && cue_.stage != Cue::Stage::Keys) ||
               (pointer_ && scene_.bandWithRingAt(*pointer_))) {
        shape = Qt::PointingHandCursor;
    } else if (pointer_ && isInteractive_) {
        const bool pulls = cue_.stage != Cue::Stage::Drawing && !scene_.overlay.isCutting &&
                           scene_.gripNear(*pointer_, kPointerReach);
        shape = pulls ? Qt::OpenHandCursor : Qt::CrossCursor;
    }
    if (cursor().shape() != shape) {
        setCursor(shape);
    }
}

} // namespace orime
