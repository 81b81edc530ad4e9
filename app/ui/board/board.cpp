#include "app/ui/board/board.h"

#include <cmath>

#include <QAccessibleWidget>

#include "app/render/theme.h"
#include "app/ui/board/marks.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/common/sounds.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr int kTurnMilliseconds = 380;
constexpr int kGlideMilliseconds = 320;
constexpr int kLessonMilliseconds = 2200;
constexpr double kLessonRepeats = 3.85; // it stops with the hand at the end of its way

/// A narrow strip of colours would otherwise fill the board with a few huge cells.
constexpr double kLeastFramedExtent = 6;

/// Round the paper, in eighths, for a flap that rises towards the eye.
constexpr double kRoomToLift = 0.35;

QAccessibleInterface* describeAsCanvas(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<Board*>(object);
    return board != nullptr ? new QAccessibleWidget(board, QAccessible::Canvas) : nullptr;
}

} // namespace

Board::Board(const Goal& goal) {
    QAccessible::installFactory(describeAsCanvas); // Qt keeps it only once
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(300, 240);
    setAccessibleName(tr("Board"));
    connect(&glide_, &Motion::valueChanged, this, &Board::refreshView);
    connect(&lessonPhase_, &Motion::valueChanged, this, [this] { repaintWhatMoves(); });
    connect(&turn_, &Motion::valueChanged, this, [this] { repaintWhatMoves(); });
    connect(&turn_, &Motion::stateChanged, this, qOverload<>(&QWidget::update));
    setGoal(goal);
}

void Board::setGoal(const Goal& goal) {
    scene_.overlay = {};
    scene_.mode = goal.mode();
    scene_.handling = Handling::of(goal.mode());
    painter_ = BoardPainter(flattened(goal.figure()));
    setSide(FoldSide::InFront);
    const PositionPtr flat = goal.start();
    home_ = flat->figure().bounds();
    if (scene_.handling.hasGuide) {
        home_ = home_.united(painter_.target().bounds());
    }
    fitted_ = home_;
    glide_.rest(1);
    showPosition(flat);
}

void Board::setSheet(const Goal& goal) {
    setGoal(goal);
    scene_.handling.marksTarget = false;
    painter_ = BoardPainter();
}

void Board::showPosition(PositionPtr position) {
    gesture_.reset();
    turning_.reset();
    hint_.reset();
    lesson_.reset();
    pointer_.reset();
    turn_.stop();
    lessonPhase_.stop();
    scene_.position = std::move(position);
    scene_.paper = scene_.position->figure();
    painter_.remember(scene_.paper);
    refreshCue();
    reframe();
    emit paperChanged();
}

void Board::showFolded(PositionPtr after, Fold fold) {
    Frame::Turning turning{scene_.paper, Flap(scene_.paper, fold)};
    showPosition(std::move(after));
    playSound(Sound::Fold);
    turning_ = std::move(turning);
    turn_.run(releasedTurn_, 1, qRound(kTurnMilliseconds * std::sqrt(1 - releasedTurn_)));
}

void Board::showMove(const Attempt& attempt) {
    const Move move = attempt.moves().back();
    if (move.kind == Move::Kind::Fold) {
        showFolded(attempt.positions().back(), move.fold);
    } else if (move == Move::undo() || move == Move::reset()) {
        showUnfolded(attempt.positions().back(), attempt.redoable().front());
    }
}

void Board::showUnfolded(PositionPtr before, Fold fold) {
    showPosition(std::move(before));
    playSound(Sound::Unfold);
    turning_ = Frame::Turning{scene_.paper, Flap(scene_.paper, fold)};
    turn_.run(1, 0, kTurnMilliseconds);
}

void Board::setOverlay(Overlay overlay) {
    if (overlay == scene_.overlay) {
        return;
    }
    if (overlay.isPicking != scene_.overlay.isPicking || overlay.isCutting != scene_.overlay.isCutting ||
        overlay.ghost != scene_.overlay.ghost) {
        gesture_.reset();
        pointer_.reset();
    }
    const bool closesGhost = overlay.ghost && scene_.overlay.ghost && overlay.isPicking &&
                             overlay.ghost->picks().size() < scene_.overlay.ghost->picks().size();
    scene_.overlay = std::move(overlay);
    scene_.refreshGhost();
    refreshCue();
    if (closesGhost) {
        glideTo(wantedInView()); // or one wide guess would leave the paper small for good
    }
    reframe();
}

void Board::dropCaptionStrip() {
    free_.setBottom(0);
    refreshArea();
}

std::optional<QLineF> Board::handPath() const {
    return lesson_ ? std::optional(handPathOf(scene_, Flap(scene_.held(), *lesson_))) : std::nullopt;
}

void Board::setHint(std::optional<Fold> fold) {
    if (std::exchange(hint_, fold) != fold && fold) {
        setSide(fold->side);
    }
    update();
}

void Board::setLesson(std::optional<Fold> fold) {
    lesson_ = fold;
    if (fold) {
        lessonPhase_.run(0, kLessonRepeats, qRound(kLessonRepeats * kLessonMilliseconds));
    }
    update();
}

void Board::setInteractive(bool interactive) {
    isInteractive_ = interactive;
    if (!interactive) {
        settle(GestureResult::cancelled());
    }
}

Frame Board::frame() const {
    return {cue_, turning_, turn_.value(), hint_, lesson_, std::fmod(lessonPhase_.value(), 1.0)};
}

void Board::repaintWhatMoves(const QRect& besides) {
    // One rectangle, since Qt copies and stretches pictures far faster within that than within a region.
    update(paintedReach_ | painter_.reachOf(scene_, frame()) | besides);
}

void Board::paintEvent(QPaintEvent* /*event*/) {
    if (!turn_.isRunning()) {
        turning_.reset();
    }
    QPainter painter(this);
    painter_.paint(painter, size(), scene_, frame());
    paintedReach_ = painter_.reachOf(scene_, frame());
    if (showsFocus(*this)) {
        paintFocusCorners(painter, scene_.area.adjusted(2, 2, -2, -2));
    }
}

void Board::resizeEvent(QResizeEvent* /*event*/) {
    refreshArea();
}

void Board::refreshArea() {
    scene_.area = rect().marginsRemoved(free_);
    fitted_ = scene_.framed;
    painter_.forgetPictures();
    settle(GestureResult::cancelled());
    refreshView();
}

Box Board::wantedInView() const {
    Box wanted = home_.united(scene_.paper.bounds());
    if (scene_.overlay.showsGhost()) {
        wanted = wanted.united(scene_.ghost.bounds());
    }
    if (scene_.overlay.lastFold && scene_.handling.hasGuide) {
        wanted = wanted.united(scene_.overlay.lastFold->before.bounds());
    }
    return wanted;
}

void Board::reframe() {
    scene_.framed = wantedInView();
    const QRectF needed = viewOf(fitted_).toScreen(scene_.framed) + (QMarginsF() + scene_.handling.margin);
    if (!scene_.area.contains(needed)) {
        glideTo(scene_.framed.united(fitted_));
    }
    if (glide_.state() == Motion::Paused) {
        glide_.resume();
    }
    refreshView();
}

void Board::glideTo(const Box& box) {
    if (box != fitted_) {
        fittedBefore_ = between(fittedBefore_, fitted_, glide_.value());
        fitted_ = box;
        glide_.run(0, 1, kGlideMilliseconds);
    }
}

Viewport Board::viewOf(const Box& box) const {
    const Box least = Box{box.centre(), box.centre()}.padded(kLeastFramedExtent / 2);
    return Viewport::fitting(box.padded(kRoomToLift).united(least),
                             scene_.area - (QMarginsF() + scene_.handling.margin));
}

void Board::refreshView() {
    scene_.view = viewOf(between(fittedBefore_, fitted_, glide_.value()));
    update();
}

} // namespace orime
