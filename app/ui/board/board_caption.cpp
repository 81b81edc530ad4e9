#include "app/ui/board/board_caption.h"

#include <QBoxLayout>

#include "app/ui/board/narration.h"
#include "app/ui/common/sounds.h"

namespace orime {

BoardCaption::BoardCaption(Board* board)
    : board_(board), label_(Label::paragraph({})), undo_(new Button(tr("Undo"), Button::Kind::Primary)) {
    setFixedHeight(Board::kCaptionHeight);
    label_->setAlignment(Qt::AlignCenter);
    label_->setAttribute(Qt::WA_TransparentForMouseEvents);
    setMouseTracking(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kGap, 0, 6, 6);
    row->addWidget(label_, 1);
    row->addWidget(undo_);

    auto* column = new QVBoxLayout(board);
    column->setContentsMargins({});
    column->addStretch();
    column->addWidget(this);

    connect(undo_, &Button::clicked, this, &BoardCaption::undoRequested);
    connect(board, &Board::cueChanged, this, [this] {
        refresh();
        if (const Cue& cue = board_->cue(); cue.stage == Cue::Stage::Keys) {
            announce(this, Narration::of(*cue.crease) + u' ' + text());
        }
    });
    refresh();
}

void BoardCaption::setNote(const QString& text, Tone tone, bool offersUndo) {
    note_ = text;
    tone_ = tone;
    offersUndo_ = offersUndo;
    refresh();
}

void BoardCaption::refuse(const QString& reason) {
    setNote(reason, Tone::Warning);
    playSound(Sound::Refusal);
    announce(this, reason);
}

void BoardCaption::refresh() {
    const Cue& cue = board_->cue();
    const Scene& scene = board_->scene();
    const auto refusal = cue.crease && cue.previews ? scene.position->refusal(*cue.crease) : std::nullopt;
    const bool showsNote = cue.stage == Cue::Stage::Idle && !note_.isEmpty();
    if (refusal) {
        label_->setText(Narration::of(*refusal));
        label_->setTone(Tone::Warning);
    } else {
        label_->setText(showsNote ? note_ : Narration::prompt(cue.stage, scene.handling));
        label_->setTone(showsNote ? tone_ : Tone::Muted);
    }
    if (undo_->hasFocus()) {
        board_->setFocus();
    }
    undo_->setVisible(showsNote && offersUndo_);
}

} // namespace orime
