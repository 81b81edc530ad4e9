#include "app/ui/screens/play/replay_view.h"

#include <QEvent>
#include <QVBoxLayout>

#include "app/ui/board/narration.h"
#include "app/ui/common/speech.h"

namespace orime {

ReplayView::ReplayView(Board* board, BoardCaption* caption)
    : QObject(board),
      board_(board),
      caption_(caption),
      title_(new Label({}, TextStyle::Display)),
      strip_(new StepStrip(Qt::AlignHCenter)) {
    title_->setAlignment(Qt::AlignCenter);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    title_->setContentsMargins(kGap, kGap, kGap, 0);
    auto* column = static_cast<QVBoxLayout*>(board->layout());
    column->insertWidget(0, title_);
    column->insertWidget(column->indexOf(caption), strip_);
    strip_->installEventFilter(this);
    connect(strip_, &StepStrip::stepChosen, this, [this](int step) { playback_->goTo(step); });
    stop();
}

void ReplayView::showOwnFolds(const Attempt& won, const QString& name) {
    isSolution_ = false;
    begin(*won.goal(), won.folds(), static_cast<int>(won.folds().size()), name);
    showStep(playback_->step());
}

void ReplayView::showSolution(const Goal& goal, const Folds& solution, int firstStep) {
    isSolution_ = true;
    begin(goal, solution, firstStep, {});
    board_->showPosition(playback_->positions().at(firstStep));
    playback_->setRunning(true);
}

void ReplayView::stop() {
    playback_.reset();
    isSolution_ = false;
    title_->hide();
    strip_->hide();
    board_->setShowcase(false);
    keepRoom();
}

bool ReplayView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        keepRoom(); // the steps have wrapped
    }
    return QObject::eventFilter(watched, event);
}

void ReplayView::begin(const Goal& goal, const Folds& folds, int step, const QString& title) {
    mode_ = goal.mode();
    playback_ = std::make_unique<Playback>(goal, folds, step);
    connect(playback_.get(), &Playback::changed, this, &ReplayView::showStep);
    title_->setText(title);
    title_->setHidden(title.isEmpty());
    strip_->show();
    board_->setOverlay({});
    board_->setShowcase(!isSolution_);
}

void ReplayView::showStep(int stepBefore) {
    const int step = playback_->step();
    const PositionPtr& position = playback_->positions()[step];
    if (step == stepBefore + 1) {
        board_->showFolded(position, playback_->folds()[stepBefore]);
        announce(board_, Narration::of(playback_->folds()[stepBefore]));
    } else if (step == stepBefore - 1) {
        board_->showUnfolded(position, playback_->folds()[step]);
    } else if (step != stepBefore) {
        board_->showPosition(position);
    }
    const std::optional<Fold> next = playback_->nextFold();
    board_->setHint(next);
    if (next) {
        caption_->setNote(
            tr("Step %1 of %2: %3").arg(step + 1).arg(playback_->folds().size()).arg(Narration::of(*next)));
    } else {
        caption_->setNote(isSolution_ ? tr("That is the target, exactly.")
                                      : tr("Your folds. Pick one to step through them."),
                          isSolution_ ? Emphasis::Plain : Emphasis::Muted);
    }
    strip_->showSteps(StepStrip::stepsOf(playback_->positions(), mode_, step));
    keepRoom();
    emit changed();
}

void ReplayView::keepRoom() {
    board_->setFreeStrips(title_->isHidden() ? 0 : title_->sizeHint().height(),
                          Board::kCaptionHeight + (strip_->isHidden() ? 0 : strip_->height() + kGap / 2));
}

} // namespace orime
