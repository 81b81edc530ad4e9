#include "app/ui/board/board_caption.h"

#include <QBoxLayout>
#include <QPainter>

#include "app/ui/board/board_voice.h"
#include "app/ui/board/narration.h"
#include "app/ui/common/sounds.h"
#include "app/ui/common/speech.h"

namespace orime {

BoardCaption::BoardCaption(Board* board)
    : board_(board), label_(Label::paragraph({})), button_(new Button({}, Button::Kind::Primary)) {
    setMinimumHeight(Board::kCaptionHeight);
    label_->setAlignment(Qt::AlignCenter);
    label_->setAttribute(Qt::WA_TransparentForMouseEvents);
    setMouseTracking(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kGap, 0, 6, 6);
    row->addWidget(label_, 1);
    row->addWidget(button_);

    auto* column = new QVBoxLayout(board);
    column->setSpacing(0);
    column->setContentsMargins({});
    column->addStretch();
    column->addWidget(this);

    connect(button_, &Button::clicked, this, [this] { NoteAction(action_).run(); });
    connect(board, &Board::cueChanged, this, &BoardCaption::refresh);
    new BoardVoice(board);
    refresh();
}

void BoardCaption::setNote(const QString& text, Emphasis emphasis, NoteAction action) {
    note_ = text;
    emphasis_ = emphasis;
    action_ = std::move(action);
    button_->setText(action_.text);
    refresh();
}

void BoardCaption::refuse(const QString& reason) {
    setNote(reason, Emphasis::Warning);
    playSound(Sound::Refusal);
    announce(this, reason);
}

void BoardCaption::paintEvent(QPaintEvent* /*event*/) {
    // On a narrow board, a long text reaches up over the paper.
    if (height() > Board::kCaptionHeight) {
        QPainter(this).fillRect(label_->geometry(), theme().ground);
    }
}

void BoardCaption::refresh() {
    const Cue& cue = board_->cue();
    const Scene& scene = board_->scene();
    const auto refusal =
        cue.crease && cue.previews && !scene.overlay.isPicking ? scene.refusal(*cue.crease) : std::nullopt;
    const bool showsNote = cue.stage == Cue::Stage::Idle && !note_.isEmpty();
    if (refusal) {
        label_->setText(Narration::of(*refusal));
        label_->setEmphasis(Emphasis::Warning);
    } else {
        label_->setText(showsNote ? note_ : prompt());
        label_->setEmphasis(showsNote ? emphasis_ : Emphasis::Muted);
    }
    if (button_->hasFocus()) {
        board_->setFocus();
    }
    button_->setVisible(showsNote && action_.run);
}

QString BoardCaption::prompt() const {
    const Cue& cue = board_->cue();
    const Scene& scene = board_->scene();
    const QString next = Narration::prompt(cue.stage, scene);
    const bool previewsFold = cue.crease && cue.previews && !scene.overlay.isPicking;
    return previewsFold ? (Narration::ofOutcome(*cue.crease, scene) + u' ' + next).trimmed() : next;
}

} // namespace orime
