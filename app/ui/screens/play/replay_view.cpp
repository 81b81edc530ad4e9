#include "app/ui/screens/play/replay_view.h"

#include "app/ui/board/narration.h"
#include "app/ui/common/speech.h"

namespace orime {

void ReplayView::showOwnFolds(const Attempt& won) {
    isSolution_ = false;
    begin(*won.goal(), won.folds(), static_cast<int>(won.folds().size()));
}

void ReplayView::showSolution(const Goal& goal, const Folds& solution, int firstStep) {
    isSolution_ = true;
    begin(goal, solution, firstStep);
    board_->showPosition(playback_->positions().at(firstStep));
    playback_->setRunning(true);
}

void ReplayView::stop() {
    playback_.reset();
    isSolution_ = false;
}

void ReplayView::begin(const Goal& goal, const Folds& folds, int step) {
    playback_ = std::make_unique<Playback>(goal, folds, step);
    connect(playback_.get(), &Playback::changed, this, &ReplayView::showStep);
    board_->setOverlay({});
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
    } else if (const std::optional<Fold> cut = position->cut()) {
        caption_->setNote(Narration::ofCut(*cut));
    } else {
        caption_->setNote(tr("That is the target, exactly."));
    }
    emit changed();
}

} // namespace orime
