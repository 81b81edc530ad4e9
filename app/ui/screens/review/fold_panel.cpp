#include "app/ui/screens/review/fold_panel.h"

#include <QBoxLayout>

#include "app/ui/board/description.h"
#include "app/ui/board/narration.h"

namespace orime {

FoldPanel::FoldPanel(const Goal& goal, const QString& caption)
    : board_(new Board(goal)),
      words_(Label::paragraph({}, TextStyle::Small)),
      playOn_(new Button(tr("Play on"))) {
    board_->setInteractive(false);
    board_->setFocusPolicy(Qt::NoFocus);
    board_->dropCaptionStrip();
    board_->setMinimumSize(140, 140);
    board_->setAccessibleName(caption);
    playOn_->setAccessibleName(tr("Play on: %1").arg(caption));
    connect(playOn_, &Button::clicked, this, &FoldPanel::playOnAsked);

    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(Label::paragraph(caption, TextStyle::Strong));
    names->addWidget(words_);
    auto* foot = new QHBoxLayout;
    foot->addLayout(names, 1);
    foot->addWidget(playOn_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kGap / 2, 0, kGap / 2, 0);
    column->addWidget(board_, 1);
    column->addLayout(foot);
}

void FoldPanel::showFold(const PositionPtr& before, Fold fold, const Evidence& evidence) {
    if (std::exchange(before_, before) != before || fold != this->fold()) {
        const PositionPtr after = before->after(fold);
        board_->showPosition(before);
        board_->showFolded(after, fold);
        board_->setAccessibleDescription(Description::of(board_->scene().paper, board_->scene().mode));
        words_->setText(Narration::of(fold));
        playOn_->setEnabled(!after->solved());
    }
    board_->setOverlay({.evidence = evidence, .made = MadeFold{fold, before->figure()}});
}

} // namespace orime
