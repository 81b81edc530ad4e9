#include "app/ui/screens/play/side_panel.h"

#include <functional>

#include "app/ui/board/narration.h"

namespace orime {

SidePanel::SidePanel(QWidget* parent)
    : QWidget(parent),
      grid_(new QGridLayout(this)),
      target_(new Card(tr("Target"))),
      targetView_(new FigureView),
      status_(new StatusCard),
      steps_(new Card(tr("Steps"))),
      strip_(new StepStrip),
      buttons_(new QWidget),
      buttonGrid_(new QGridLayout(buttons_)),
      win_(new WinCard) {
    grid_->setContentsMargins({});
    grid_->setSpacing(10);
    buttonGrid_->setContentsMargins({});
    buttonGrid_->setSpacing(8);
    buttonGrid_->setColumnStretch(0, 1);
    buttonGrid_->setColumnStretch(1, 1);
    targetView_->setAccessibleName(tr("Target"));
    target_->content()->addWidget(targetView_);
    steps_->content()->addWidget(strip_);
    steps_->content()->setAlignment(Qt::AlignTop);
    undo_ = Actions::add(Command::Undo, this, [this] { session_->undo(); });
    redo_ = Actions::add(Command::Redo, this, [this] { session_->redo(); });
    reset_ = Actions::add(Command::Reset, this, [this] { session_->reset(); });
    hint_ = Actions::add(Command::HelpMe, this, [this] { session_->askHint(); });
    for (QAction* action : {undo_, redo_, reset_}) {
        addButton(action);
    }
    hintButton_ = addButton(hint_);
    connect(strip_, &StepStrip::stepChosen, this, [this](int folds) { session_->goToStep(folds); });
    setBelowBoard(false);
}

Button* SidePanel::addButton(QAction* action) {
    auto* button = Button::of(action);
    buttonGrid_->addWidget(button, buttonGrid_->count() / 2, buttonGrid_->count() % 2);
    return button;
}

void SidePanel::setSession(PlaySession* session) {
    session_ = session;
    const Figure target = session->puzzle().goal->figure();
    targetView_->setFigure(target);
    targetView_->setAccessibleDescription(Narration::of(target, session->puzzle().goal->mode()));
}

void SidePanel::refresh() {
    const Attempt& attempt = session_->attempt();
    for (QWidget* playing : std::initializer_list<QWidget*>{status_, steps_, buttons_}) {
        playing->setHidden(attempt.solved());
    }
    win_->setVisible(attempt.solved());
    if (attempt.solved()) {
        win_->showResult(*session_);
        return;
    }
    status_->showStatus(*session_);
    const auto* back = session_->hint() ? std::get_if<UndoHint>(&*session_->hint()) : nullptr;
    strip_->showSteps(attempt,
                      back != nullptr ? std::optional(session_->score().folds - back->count) : std::nullopt);

    const bool accepts = session_->acceptsMoves();
    undo_->setEnabled(accepts && !attempt.folds().empty());
    reset_->setEnabled(undo_->isEnabled());
    redo_->setEnabled(accepts && !attempt.redoable().empty());
    hint_->setEnabled(accepts);
    hint_->setText(session_->hintCostsStar() ? tr("Hint −★") : tr("Hint"));
    hintButton_->setAccessibleName(session_->hintCostsStar() ? tr("Hint, costs a star")
                                                             : tr("Hint, costs no star"));
}

void SidePanel::setBelowBoard(bool isBelow) {
    // Adding a widget again moves it.
    if (isBelow) {
        grid_->addWidget(win_, 0, 1, 2, 2); // first, or Qt leaves no gap between the rows that it spans
        grid_->addWidget(target_, 0, 0, 2, 1);
        grid_->addWidget(status_, 0, 1, 2, 1);
        grid_->addWidget(steps_, 0, 2);
        grid_->addWidget(buttons_, 1, 2);
    } else {
        int row = 0;
        for (QWidget* card : std::initializer_list<QWidget*>{target_, status_, steps_, buttons_, win_}) {
            grid_->addWidget(card, row++, 0);
        }
    }
    grid_->setRowStretch(0, 1);
    for (int column = 0; column < 3; ++column) {
        grid_->setColumnStretch(column, isBelow || column == 0 ? 1 : 0);
    }
}

} // namespace orime
