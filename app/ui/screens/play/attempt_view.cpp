#include "app/ui/screens/play/attempt_view.h"

#include "app/ui/board/commentary.h"
#include "app/ui/board/description.h"
#include "app/ui/board/narration.h"
#include "app/ui/board/side_switch.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/sounds.h"
#include "app/ui/common/speech.h"
#include "app/ui/screens/play/play_note.h"
#include "geometry/figure/cover.h"

namespace orime {

AttemptView::AttemptView(Board* board, BoardCaption* caption, QWidget* screen)
    : QObject(screen), board_(board), caption_(caption), screen_(screen) {
    connect(board_, &Board::foldChosen, this, [this](Fold fold) { session_->fold(fold); });
    connect(board_, &Board::sideChanged, this, [this] {
        if (lesson_.showsHand) {
            emit changed();
        }
    });
    connect(board_, &Board::bandToggled, this, [this](RowOrColumn line) { session_->pencil().toggle(line); });
    connect(board_, &Board::linePicked, this, &AttemptView::pickLine);
    connect(board_, &Board::cueChanged, this, [this] {
        if (board_->cue().crease && board_->cue().stage != Cue::Stage::Idle) {
            playSound(Sound::Snap);
        }
    });
}

void AttemptView::follow(PlaySession* session) {
    if (session_ != nullptr) {
        session_->disconnect(this);
        session_->pencil().disconnect(this);
        hintReasons_->disconnect(this);
    }
    session_ = session;
    hintReasons_ = new HintReasons(session);
    lesson_ = {};
    isPicking_ = false;
    connect(session, &PlaySession::refused, this,
            [this](Refusal refusal) { caption_->refuse(Narration::of(refusal)); });
    connect(session, &PlaySession::seekingHint, this,
            [this] { caption_->setNote(tr("Looking for a hint…")); });
    connect(&session->pencil(), &Pencil::changed, this, &AttemptView::showPencil);
    connect(hintReasons_, &HintReasons::found, this, &AttemptView::showHintReason);
}

void AttemptView::setLesson(Lesson lesson) {
    lesson_ = std::move(lesson);
    emit changed();
}

void AttemptView::switchPicking() {
    isPicking_ = !isPicking_;
    board_->setFocus();
    emit changed();
    announce(screen_, caption_->text());
}

QString AttemptView::switchText() const {
    return isPicking_ ? tr("Return to folding") : Actions::textOf(Command::Backwards);
}

bool AttemptView::canUndo() const {
    return isPicking_ ? session_->pencil().picks() > 0 : !session_->attempt().folds().empty();
}

void AttemptView::undo() {
    isPicking_ ? session_->pencil().keepPicks(session_->pencil().picks() - 1) : session_->undo();
}

void AttemptView::reset() {
    isPicking_ ? session_->pencil().keepPicks(0) : session_->reset();
}

void AttemptView::goToStep(int step) {
    isPicking_ ? session_->pencil().keepPicks(step) : session_->goToStep(step);
}

Evidence AttemptView::evidence() const {
    return isPicking_ ? Evidence() : Commentary::evidenceOf(hintReasons_->present());
}

void AttemptView::refresh() {
    const Pencil& pencil = session_->pencil();
    board_->setOverlay({.ghost = isPicking_ ? pencil.ghost() : pencil.ghostAfter(session_->attempt().folds()),
                        .isPicking = isPicking_,
                        .lastFold = session_->lastFold(),
                        .offersMarks = session_->offersPencil() && !board_->scene().handling.hasGuide,
                        .markedRows = pencil.notes().markedRows,
                        .markedColumns = pencil.notes().markedColumns,
                        .evidence = evidence()});
    const std::optional<Hint>& hint = session_->hint();
    board_->setHint(hint && hint->undos == 0 ? std::optional(hint->fold) : std::nullopt);

    const auto [tip, offer, hand] = Coaching::of(lesson_, *session_, board_->side(), isPicking_);
    board_->setLesson(hand);
    const PlayNote note = isPicking_ ? PlayNote() : PlayNote::of(*session_, hintReasons_->present());
    const bool isPressing =
        session_->hint() || session_->carriedHints() || note.emphasis == Emphasis::Warning;
    if (!tip.isEmpty() && !isPressing && (lesson_.showsHand || note.text.isEmpty())) {
        caption_->setNote(tip, Emphasis::Plain, actionOf(offer));
    } else {
        caption_->setNote(note.text, note.emphasis,
                          note.offersUndo ? actionOf(Coaching::Offer::Undo) : NoteAction());
    }
}

void AttemptView::pickLine(Fold line) {
    Pencil& pencil = session_->pencil();
    if (pencil.ghost()->couldOpen(line)) {
        pencil.pick(line);
    } else if (pencil.ghost()->allows(line)) {
        caption_->refuse(
            tr("That cannot have been a crease: the ghost needs an edge on it, and what stays must "
               "still fill the target."));
    } else {
        caption_->refuse(pencil.picks() == 0 ? tr("A last crease touches the target without crossing it.")
                                             : tr("That line misses the ghost."));
    }
}

void AttemptView::showHintReason() {
    const HintReason& reason = hintReasons_->present();
    if (const QString words = Commentary::of(reason); !words.isEmpty()) {
        emit changed();
        announce(screen_,
                 words + u' ' + Commentary::placeOf(Commentary::evidenceOf(reason), board_->scene().mode));
    }
}

void AttemptView::showPencil() {
    emit changed();
    if (const std::optional<Ghost>& ghost = session_->pencil().ghost()) {
        playSound(Sound::Unfold);
        QString words = tr("Ghost: %1").arg(Description::ofOutline(regionUnder(ghost->figure())));
        const Lattice lacking = ghost->outlookFor(session_->attempt().position()).lacking;
        if (!ghost->picks().empty() && !lacking.isEmpty()) {
            words += u' ' + tr("Paper is lacking at: %1").arg(Description::ofOutline(lacking));
        }
        announce(screen_, words);
    }
}

NoteAction AttemptView::actionOf(Coaching::Offer offer) {
    const FoldSide other = board_->side() == FoldSide::Behind ? FoldSide::InFront : FoldSide::Behind;
    switch (offer) {
        case Coaching::Offer::Tutorial:
            return {tr("Lesson"), [this, tutorial = lesson_.offer] { emit tutorialRequested(*tutorial); }};
        case Coaching::Offer::SwitchPicking:
            return {switchText(), [this] { switchPicking(); }};
        case Coaching::Offer::SwitchSide:
            return {SideSwitch::nameOf(other), [this, other] { board_->setSide(other); }};
        case Coaching::Offer::Undo:
            return {tr("Undo"), [this] { session_->undo(); }};
        case Coaching::Offer::Nothing:
            break;
    }
    return {};
}

} // namespace orime
