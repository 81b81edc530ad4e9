#include "app/ui/screens/play/play_screen.h"

#include <algorithm>

#include "app/ui/board/narration.h"
#include "app/ui/common/sounds.h"

namespace orime {

PlayScreen::PlayScreen(std::unique_ptr<PlaySession> session)
    : board_(new Board(*session->puzzle().goal)),
      caption_(new BoardCaption(board_)),
      confetti_(new Confetti(board_)),
      panel_(new SidePanel),
      split_(new QBoxLayout(QBoxLayout::LeftToRight)) {
    split_->setSpacing(16);
    split_->addWidget(board_, 1);
    split_->addWidget(panel_);
    body()->addLayout(split_);
    setFirstFocus(board_);
    watching_.setInterval(950);

    connect(board_, &Board::foldChosen, this, [this](Fold fold) { session_->fold(fold); });
    connect(board_, &Board::cueChanged, this, [this] {
        if (board_->cue().crease && board_->cue().stage != Cue::Stage::Idle) {
            playSound(Sound::Snap);
        }
    });
    connect(caption_, &BoardCaption::undoRequested, this, [this] { session_->undo(); });
    connect(&watching_, &QTimer::timeout, this, &PlayScreen::showNextOfSolution);
    setSession(std::move(session));
}

void PlayScreen::setSession(std::unique_ptr<PlaySession> session) {
    if (session_ != nullptr) {
        session_->disconnect(this);
        session_->deleteLater();
    }
    session_ = session.release();
    session_->setParent(this);
    lesson_ = {};
    connect(session_, &PlaySession::moved, this, &PlayScreen::showMove);
    connect(session_, &PlaySession::refused, this,
            [this](Refusal refusal) { caption_->refuse(Narration::of(refusal)); });
    connect(session_, &PlaySession::seekingHint, this,
            [this] { caption_->setNote(tr("Looking for a hint…")); });
    connect(session_, &PlaySession::hinted, this, &PlayScreen::showHint);
    connect(session_, &PlaySession::replaced, this, &PlayScreen::showAttempt);
    connect(session_, &PlaySession::statusChanged, this, &PlayScreen::refresh);
    connect(session_, &PlaySession::solutionFound, this, &PlayScreen::watch);

    board_->setFocus();

    panel_->setSession(session_);
    board_->setGoal(*session_->puzzle().goal);
    showAttempt();
}

void PlayScreen::setWinActions(std::vector<WinAction> actions) {
    actions.insert(actions.begin() + (actions.empty() ? 0 : 1),
                   {tr("Solution"), [this] { session_->revealSolution(); }});
    panel_->winCard()->setActions(actions);
    if (session_->attempt().solved()) {
        panel_->winCard()->celebrate();
    }
}

void PlayScreen::setLesson(Lesson lesson) {
    lesson_ = std::move(lesson);
    refresh();
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
    const bool isTall = height() > width();
    split_->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    panel_->setBelowBoard(isTall);
    panel_->setMinimumSize(0, 0);
    panel_->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    if (isTall) {
        panel_->setFixedHeight(std::max(290, height() / 5));
    } else {
        panel_->setFixedWidth(std::max(276, width() / 5));
    }
}

void PlayScreen::showMove(Move move) {
    if (move == Move::hint() || move == Move::lastHint()) {
        return; // showHint() follows
    }
    const Attempt& attempt = session_->attempt();
    board_->showMove(attempt);
    refresh();
    if (attempt.solved()) {
        showWin();
        return;
    }
    const Progress progress = attempt.position().progress();
    announce(this, QStringList{Narration::of(move),
                               progress.percent ? tr("Match %1%.").arg(*progress.percent) : QString(),
                               Narration::of(progress.obstacle), board_->accessibleName()}
                       .join(u' ')
                       .simplified());
}

void PlayScreen::showHint() {
    refresh();
    announce(this, caption_->text());
}

void PlayScreen::showAttempt() {
    watching_.stop();
    confetti_->clear();
    board_->showPosition(session_->attempt().positions().back());
    refresh();
    if (session_->attempt().solved()) {
        panel_->winCard()->celebrate();
    }
}

void PlayScreen::showWin() {
    confetti_->burst();
    playSound(Sound::Win);
    panel_->winCard()->celebrate();
    announce(this, panel_->winCard()->accessibleName());
}

void PlayScreen::refresh() {
    const Attempt& attempt = session_->attempt();
    const bool panelHadFocus = panel_->isAncestorOf(focusWidget());
    const QWidget* focused = focusWidget();
    panel_->refresh();
    if (panelHadFocus && focusWidget() != focused) {
        board_->setFocus(); // the button that had it is now disabled or hidden
    }
    board_->setInteractive(session_->acceptsMoves());

    const auto* hinted = session_->hint() ? std::get_if<Fold>(&*session_->hint()) : nullptr;
    board_->setHint(hinted != nullptr ? std::optional(*hinted) : std::nullopt);
    if (const auto& solution = session_->puzzle().solution; lesson_.showsHand && solution) {
        const auto [strayed, next] = std::ranges::mismatch(attempt.folds(), *solution);
        const bool leads = strayed == attempt.folds().end() && next != solution->end() && hinted == nullptr;
        board_->setLesson(leads ? std::optional(*next) : std::nullopt);
    }
    refreshNote();
}

void PlayScreen::refreshNote() {
    const Obstacle obstacle = session_->attempt().position().progress().obstacle;
    const std::optional<Hint>& hint = session_->hint();
    if (session_->attempt().solved()) {
        caption_->setNote(tr("That is the target, exactly."));
    } else if (!session_->pause().isEmpty()) {
        caption_->setNote(session_->pause(), Tone::Warning);
    } else if (hint && std::holds_alternative<Fold>(*hint)) {
        caption_->setNote(tr("Hint: %1").arg(Narration::of(std::get<Fold>(*hint))));
    } else if (hint) {
        caption_->setNote(
            tr("Hint: undo %n fold(s), back to the marked step.", nullptr, std::get<UndoHint>(*hint).count));
    } else if (obstacle != Obstacle::None) {
        caption_->setNote(Narration::of(obstacle), Tone::Warning, true);
    } else {
        caption_->setNote(lesson_.tip);
    }
}

void PlayScreen::watch(const Folds& solution) {
    confetti_->clear();
    unwatched_ = solution;
    board_->showPosition(session_->attempt().positions().front());
    board_->setHint(unwatched_.front());
    caption_->setNote(tr("The solution. Having seen it counts as two hints on this puzzle today."));
    watching_.start();
}

void PlayScreen::showNextOfSolution() {
    const Fold fold = unwatched_.front();
    unwatched_.erase(unwatched_.begin());
    board_->showFolded(board_->scene().position->after(fold), fold);
    announce(this, Narration::of(fold));
    if (unwatched_.empty()) {
        watching_.stop();
    } else {
        board_->setHint(unwatched_.front());
    }
}

} // namespace orime
