#include "app/ui/screens/play/play_screen.h"

#include <QKeyEvent>
#include <QTimer>

#include "app/ui/board/board_voice.h"
#include "app/ui/board/narration.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/speech.h"
#include "app/ui/screens/play/help_me_dialog.h"
#include "app/ui/screens/play/play_note.h"
#include "generator/puzzle/guide_goal.h"

namespace orime {
namespace {

/// Below either side of this, the bar is compact.
constexpr QSize kRoomyWindow(760, 440);
constexpr int kLeastBoardHeight = 160;

} // namespace

PlayScreen::PlayScreen(std::unique_ptr<PlaySession> session)
    : commands_(addCommands()),
      board_(new Board(*session->puzzle().goal)),
      caption_(new BoardCaption(board_)),
      attemptView_(new AttemptView(board_, caption_, this)),
      replay_(new ReplayView(board_, caption_)),
      references_(new ReferenceCards(board_)),
      stage_(new WinStage),
      status_(new StatusLine),
      result_(new ResultLine),
      slip_(new SlipLine),
      bar_(new PlayBar(commands_)),
      desk_(new QBoxLayout(QBoxLayout::LeftToRight)),
      // It runs a copy, since skipping may bring the next session.
      skipAction_(Actions::add(Command::Skip, this, [this] { std::function<void()>{skip_}(); })),
      skipButton_(Button::of(skipAction_, Button::Kind::Link)) {
    header()->addWidget(status_);
    header()->addWidget(skipButton_);
    auto* help = new Button(QStringLiteral("?"), Button::Kind::Link);
    help->setAccessibleName(tr("How to play"));
    connect(help, &Button::clicked, this, &PlayScreen::helpRequested);
    header()->addWidget(help);

    board_->setMinimumHeight(kLeastBoardHeight);
    desk_->setSpacing(0);
    desk_->addWidget(board_, 1);
    desk_->addWidget(stage_, 1);
    desk_->addWidget(references_);
    body()->setSpacing(kGap / 2);
    body()->addLayout(desk_, 1);
    body()->addWidget(result_);
    body()->addWidget(slip_);
    body()->addWidget(bar_);
    connectParts();
    setSession(std::move(session));
}

PlayBar::Commands PlayScreen::addCommands() {
    return {
        .undo = Actions::add(Command::Undo, this, [this] { attemptView_->undo(); }),
        .redo = Actions::add(Command::Redo, this, [this] { session_->redo(); }),
        .reset = Actions::add(Command::Reset, this, [this] { attemptView_->reset(); }),
        .helpMe = Actions::add(
            Command::HelpMe, this,
            [this] {
                (new HelpMeDialog(*session_, {Aid::NextFold, Aid::LastFold, Aid::Solution}, this))->open();
            }),
        .backwards = Actions::add(Command::Backwards, this, [this] { attemptView_->switchPicking(); })};
}

void PlayScreen::connectParts() {
    connect(attemptView_, &AttemptView::changed, this, &PlayScreen::refresh);
    connect(attemptView_, &AttemptView::tutorialRequested, this, &PlayScreen::tutorialRequested);
    connect(bar_, &PlayBar::stepChosen, this, &PlayScreen::chooseStep);
    connect(bar_, &PlayBar::solutionAsked, this, &PlayScreen::askForSolution);
    connect(bar_, &PlayBar::reviewAsked, this, &PlayScreen::askForReview);
    connect(slip_, &SlipLine::reviewAsked, this, &PlayScreen::askForReview);
    connect(slip_, &SlipLine::found, this, &PlayScreen::refreshParts);
    connect(bar_, &PlayBar::runningToggled, this,
            [this] { replay_->playback()->setRunning(!replay_->playback()->isRunning()); });
    connect(bar_, &PlayBar::solutionClosed, this, &PlayScreen::showAttempt);
    connect(replay_, &ReplayView::changed, this, &PlayScreen::refreshParts);
}

void PlayScreen::setSession(std::unique_ptr<PlaySession> session) {
    if (session_ != nullptr) {
        Dialog::closeAllOf(*this);
        session_->disconnect(this);
        session_->deleteLater();
    }
    session_ = session.release();
    session_->setParent(this);
    skip_ = nullptr;
    attemptView_->follow(session_); // first, so that a hint's reason has followed a move before this shows it
    connect(session_, &PlaySession::moved, this, &PlayScreen::showMove);
    connect(session_, &PlaySession::hinted, this, &PlayScreen::showHint);
    connect(session_, &PlaySession::replaced, this, &PlayScreen::showAttempt);
    connect(session_, &PlaySession::statusChanged, this, &PlayScreen::refresh);
    connect(session_, &PlaySession::solutionFound, this, &PlayScreen::watch);

    setWinCard(nullptr);
    result_->setNews(nullptr);
    result_->setRemark({});
    stage_->setSetting(std::nullopt);
    board_->setGoal(*session_->puzzle().goal);
    showAttempt();
    QTimer::singleShot(0, session_, [this] { introduceAloud(); }); // once it has its title and its lesson
}

void PlayScreen::introduceAloud() {
    const QString par = StatusLine::parText(*session_);
    const QString paper =
        sheetOf(*session_->puzzle().goal).isSquare() ? QString() : BoardVoice::paperOf(*board_);
    announce(this, QStringList{accessibleName() + u'.', par + u'.', paper, BoardVoice::targetOf(*board_),
                               PlayNote::ofCarriedHints(*session_), attemptView_->lesson().tips.value(0)}
                       .join(u' ')
                       .simplified());
}

void PlayScreen::setWinActions(const std::vector<WinAction>& actions) {
    bar_->setWinActions(actions);
    if (bar_->mainButton() != nullptr) {
        refreshFocus();
    }
}

void PlayScreen::offerSkip(std::function<void()> skip) {
    skip_ = std::move(skip);
    refreshCommands();
}

void PlayScreen::setWinCard(QWidget* card) {
    if (winCard_) {
        winCard_->hide();
        winCard_->deleteLater(); // its own button may have brought us here
    }
    winCard_ = card;
    if (card != nullptr) {
        desk_->addWidget(card, 0, Qt::AlignTop);
    }
}

void PlayScreen::showNote(const QString& note) {
    stage_->isHidden() ? caption_->setNote(note) : result_->say(note);
}

void PlayScreen::setLesson(Lesson lesson) {
    attemptView_->setLesson(std::move(lesson));
}

void PlayScreen::celebrate() {
    const Viewport onBoard = board_->scene().view;
    const QPoint boardInWindow = board_->mapTo(window(), QPoint());
    refresh();
    refreshFocus();
    stage_->play(onBoard, boardInWindow);
    announce(this, result_->speech());
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
    const bool isTall = height() > width();
    desk_->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    references_->fitInto(size(), isTall ? Qt::Horizontal : Qt::Vertical);
    bar_->setCompact(width() < kRoomyWindow.width() || height() < kRoomyWindow.height());
    refreshParts();
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const bool isBack = Actions::isKeyOf(Command::Back, event->key());
    if (isBack && isWatching()) {
        showAttempt();
    } else if (isBack && attemptView_->isPicking()) {
        attemptView_->switchPicking();
    } else {
        Screen::keyPressEvent(event);
    }
}

void PlayScreen::chooseStep(int step) {
    if (Playback* playback = replay_->playback()) {
        playback->goTo(step);
    } else {
        attemptView_->goToStep(step);
    }
}

void PlayScreen::askForSolution() {
    if (session_->priceOf(Aid::Solution) == 0) {
        session_->ask(Aid::Solution);
    } else {
        (new HelpMeDialog(*session_, {Aid::Solution}, this))->open();
    }
}

void PlayScreen::askForReview() {
    if (isWatching()) {
        replay_->playback()->setRunning(false);
    }
    emit reviewRequested({session_->puzzle(), session_->attempt().moves(), tr("Review"), accessibleName(),
                          session_->isScored()});
}

void PlayScreen::watch(const Folds& solution, int foldsMade) {
    attemptView_->stopPicking();
    replay_->showSolution(*session_->puzzle().goal, solution, foldsMade);
    refresh();
    refreshFocus();
}

void PlayScreen::showMove(Move move) {
    if (move == Move::hint() || move == Move::lastHint()) {
        return; // showHint() follows
    }
    const Attempt& attempt = session_->attempt();
    attemptView_->stopPicking();
    replay_->stop();
    board_->showMove(attempt);
    if (attempt.solved()) {
        replay_->showOwnFolds(attempt);
        celebrate();
        return;
    }
    refresh();
    announce(this, QStringList{Narration::of(move), Narration::of(attempt.position().progress()),
                               Narration::ofObstacle(attempt), BoardVoice::paperOf(*board_)}
                       .join(u' ')
                       .simplified());
}

void PlayScreen::showHint(Aid aid) {
    attemptView_->stopPicking();
    refresh();
    if (aid == Aid::LastFold && !isWatching()) {
        caption_->setNote(PlayNote::of(*session_->lastFold()));
    }
    announce(this, caption_->text());
}

void PlayScreen::showAttempt() {
    const Attempt& attempt = session_->attempt();
    replay_->stop();
    board_->showPosition(attempt.positions().back());
    if (attempt.solved()) {
        replay_->showOwnFolds(attempt);
    }
    refresh();
    refreshFocus();
}

void PlayScreen::refresh() {
    const QWidget* focused = focusWidget();
    refreshCommands();
    refreshParts();
    if (focusWidget() != focused) {
        refreshFocus(); // what had it is now disabled or hidden
    }
    board_->setInteractive(session_->acceptsMoves() && !isWatching());
    if (!session_->attempt().solved() && !isWatching()) {
        references_->setMarked(attemptView_->evidence().target);
        attemptView_->refresh();
    }
}

void PlayScreen::refreshParts() {
    const Playback* playback = replay_->playback();
    const bool isFinished = playback != nullptr && !isWatching();
    slip_->follow(*session_);
    if (playback == nullptr) {
        status_->showStatus(*session_);
        bar_->showPlay(*session_, attemptView_->isPicking());
    } else if (isFinished) {
        references_->setMarked({});
        stage_->setWin(session_->attempt(), session_->par(), session_->isScored());
        result_->showResult(*session_);
        bar_->showWin(*session_, *playback, slip_->slip());
    } else {
        bar_->showSolution(*session_, *playback);
    }
    const bool isOnStage = isFinished && !playback->nextFold();
    if (isOnStage && board_->hasFocus()) {
        refreshFocus(); // before Qt hands it to whatever comes next
    }
    const bool hasReferences = references_->showSession(*session_, playback == nullptr);
    references_->setVisible(hasReferences && !isOnStage);
    board_->setHidden(isOnStage);
    stage_->setVisible(isOnStage);
    if (winCard_) {
        winCard_->setVisible(isOnStage);
    }
    status_->setVisible(playback == nullptr);
    result_->setVisible(isFinished);
    slip_->setVisible(isFinished && slip_->isWanted());
}

void PlayScreen::refreshFocus() {
    QWidget* wanted = bar_->mainButton() != nullptr ? bar_->mainButton() : board_;
    setFirstFocus(wanted);
    wanted->setFocus();
}

void PlayScreen::refreshCommands() {
    const Attempt& attempt = session_->attempt();
    const bool accepts = session_->acceptsMoves() && !isWatching();
    commands_.undo->setEnabled(accepts && attemptView_->canUndo());
    commands_.reset->setEnabled(commands_.undo->isEnabled());
    commands_.redo->setEnabled(accepts && !attemptView_->isPicking() && !attempt.redoable().empty());
    commands_.helpMe->setEnabled(accepts && session_->priceOf(Aid::NextFold));
    skipAction_->setEnabled(skip_ && session_->acceptsMoves());
    skipButton_->setVisible(skip_ && !attempt.solved());
    commands_.backwards->setVisible(session_->offersPencil() && session_->pencil().ghost());
    commands_.backwards->setEnabled(accepts);
    commands_.backwards->setText(attemptView_->switchText());
}

} // namespace orime
