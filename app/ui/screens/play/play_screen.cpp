#include "app/ui/screens/play/play_screen.h"

#include <QKeyEvent>
#include <QTimer>

#include "app/player/session/guidance.h"
#include "app/ui/board/board_voice.h"
#include "app/ui/board/description.h"
#include "app/ui/board/narration.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/sounds.h"
#include "app/ui/common/speech.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/play/help_me_dialog.h"
#include "app/ui/screens/play/play_note.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr int kRoomyHeight = 700;

} // namespace

PlayScreen::PlayScreen(std::unique_ptr<PlaySession> session)
    : commands_(addCommands()),
      board_(new Board(*session->puzzle().goal)),
      caption_(new BoardCaption(board_)),
      replay_(new ReplayView(board_, caption_)),
      confetti_(new Confetti(board_)),
      panel_(new SidePanel(commands_, board_)),
      side_(new Scroller(panel_)),
      split_(new QBoxLayout(QBoxLayout::LeftToRight)),
      // It runs a copy, since skipping may bring the next session.
      skipAction_(Actions::add(Command::Skip, this, [this] { std::function<void()>{skip_}(); })),
      skipButton_(Button::of(skipAction_, Button::Kind::Link)) {
    header()->addWidget(skipButton_);
    auto* help = new Button(QStringLiteral("?"), Button::Kind::Link);
    help->setAccessibleName(tr("How to play"));
    connect(help, &Button::clicked, this, &PlayScreen::helpRequested);
    header()->addWidget(help);

    split_->setSpacing(16);
    split_->addWidget(board_, 1);
    split_->addWidget(side_);
    body()->addLayout(split_);
    setFirstFocus(board_);
    connectParts();
    setSession(std::move(session));
}

SidePanel::Commands PlayScreen::addCommands() {
    return {
        .undo = Actions::add(Command::Undo, this,
                             [this] {
                                 isPicking_ ? session_->pencil().keepPicks(session_->pencil().picks() - 1)
                                            : session_->undo();
                             }),
        .redo = Actions::add(Command::Redo, this, [this] { session_->redo(); }),
        .reset = Actions::add(Command::Reset, this,
                              [this] { isPicking_ ? session_->pencil().keepPicks(0) : session_->reset(); }),
        .helpMe = Actions::add(
            Command::HelpMe, this,
            [this] {
                (new HelpMeDialog(*session_, {Aid::NextFold, Aid::LastFold, Aid::Solution}, this))->open();
            }),
        .backwards = Actions::add(Command::Backwards, this, [this] { setPicking(!isPicking_); })};
}

void PlayScreen::connectParts() {
    connect(board_, &Board::foldChosen, this, [this](Fold fold) { session_->fold(fold); });
    connect(board_, &Board::sideChanged, this, [this] {
        if (lesson_.showsHand) {
            refresh();
        }
    });
    connect(board_, &Board::bandToggled, this, [this](RowOrColumn line) { session_->pencil().toggle(line); });
    connect(board_, &Board::linePicked, this, [this](Fold line) {
        Pencil& pencil = session_->pencil();
        if (pencil.ghost()->allows(line)) {
            pencil.pick(line);
        } else {
            caption_->refuse(pencil.picks() == 0 ? tr("A last crease touches the target without crossing it.")
                                                 : tr("That line misses the ghost."));
        }
    });
    connect(board_, &Board::cueChanged, this, [this] {
        if (board_->cue().crease && board_->cue().stage != Cue::Stage::Idle) {
            playSound(Sound::Snap);
        }
    });

    connect(panel_, &SidePanel::stepChosen, this, [this](int folds) { session_->goToStep(folds); });
    connect(panel_, &SidePanel::picksChosen, this,
            [this](int picks) { session_->pencil().keepPicks(picks); });
    const SolutionCard* controls = panel_->solutionCard();
    connect(controls, &SolutionCard::stepped, this,
            [this](int steps) { replay_->solution()->goTo(replay_->solution()->step() + steps); });
    connect(controls, &SolutionCard::runningToggled, this,
            [this] { replay_->solution()->setRunning(!replay_->solution()->isRunning()); });
    connect(controls, &SolutionCard::closed, this, &PlayScreen::showAttempt);
    connect(replay_, &ReplayView::changed, this,
            [this] { panel_->showSession(*session_, isPicking_, replay_->solution()); });
}

void PlayScreen::setSession(std::unique_ptr<PlaySession> session) {
    if (session_ != nullptr) {
        Dialog::closeAllOf(*this);
        session_->disconnect(this);
        session_->pencil().disconnect(this);
        session_->deleteLater();
    }
    session_ = session.release();
    session_->setParent(this);
    lesson_ = {};
    lessonAction_ = {};
    skip_ = nullptr;
    isPicking_ = false;

    connect(session_, &PlaySession::moved, this, &PlayScreen::showMove);
    connect(session_, &PlaySession::refused, this,
            [this](Refusal refusal) { caption_->refuse(Narration::of(refusal)); });
    connect(session_, &PlaySession::seekingHint, this,
            [this] { caption_->setNote(tr("Looking for a hint…")); });
    connect(session_, &PlaySession::hinted, this, &PlayScreen::showHint);
    connect(session_, &PlaySession::replaced, this, &PlayScreen::showAttempt);
    connect(session_, &PlaySession::statusChanged, this, &PlayScreen::refresh);
    connect(session_, &PlaySession::solutionFound, this, &PlayScreen::watch);
    connect(&session_->pencil(), &Pencil::changed, this, &PlayScreen::showPencil);

    board_->setFocus();
    panel_->setFinishCard(nullptr);
    panel_->winCard()->setRemark({});
    board_->setGoal(*session_->puzzle().goal);
    showAttempt();
    QTimer::singleShot(0, session_, [this] { introduceAloud(); }); // once it has its title and its lesson
}

void PlayScreen::introduceAloud() {
    const QString par =
        session_->parIsProven() ? Wording::par(session_->par()) : StatusCard::foldsText(*session_);
    announce(this, QStringList{accessibleName() + u'.', par + u'.', BoardVoice::targetOf(*board_),
                               PlayNote::ofCarriedHints(*session_), lesson_.tips.value(0)}
                       .join(u' ')
                       .simplified());
}

void PlayScreen::setWinActions(const std::vector<WinAction>& actions) {
    panel_->winCard()->setActions(actions);
    if (session_->attempt().solved()) {
        panel_->winCard()->celebrate();
    }
}

WinAction PlayScreen::solutionAction() {
    return {tr("Solution"), [this] {
                if (session_->priceOf(Aid::Solution) == 0) {
                    session_->ask(Aid::Solution);
                } else {
                    (new HelpMeDialog(*session_, {Aid::Solution}, this))->open();
                }
            }};
}

void PlayScreen::offerSkip(std::function<void()> skip) {
    skip_ = std::move(skip);
    refreshCommands();
}

void PlayScreen::setFigureName(const QString& name) {
    figureName_ = name;
}

void PlayScreen::setLesson(Lesson lesson, NoteAction action) {
    lesson_ = std::move(lesson);
    lessonAction_ = std::move(action);
    refresh();
}

void PlayScreen::celebrate() {
    confetti_->burst();
    playSound(Sound::Win);
    panel_->winCard()->celebrate();
    const WinCard* card = panel_->winCard();
    announce(this, (card->accessibleName() + u' ' + card->accessibleDescription()).trimmed());
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
    const bool isTall = height() > width();
    split_->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    panel_->setBelowBoard(isTall);
    panel_->setRoomy(!isTall && height() >= kRoomyHeight);
    panel_->showSession(*session_, isPicking_, replay_->solution());
    side_->setMinimumSize(0, 0);
    side_->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    if (isTall) {
        side_->setFixedHeight(std::max(290, height() / 5));
    } else {
        side_->setFixedWidth(std::max(284, width() / 5));
    }
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const bool isBack = Actions::isKeyOf(Command::Back, event->key());
    if (isBack && isWatching()) {
        showAttempt();
    } else if (isBack && isPicking_) {
        setPicking(false);
    } else {
        Screen::keyPressEvent(event);
    }
}

void PlayScreen::setPicking(bool isPicking) {
    isPicking_ = isPicking;
    board_->setFocus();
    refresh();
    announce(this, caption_->text());
}

void PlayScreen::watch(const Folds& solution, int foldsMade) {
    confetti_->clear();
    isPicking_ = false;
    replay_->showSolution(*session_->puzzle().goal, solution, foldsMade);
    refresh();
    panel_->solutionCard()->setFocus();
}

void PlayScreen::showMove(Move move) {
    if (move == Move::hint() || move == Move::lastHint()) {
        return; // showHint() follows
    }
    const Attempt& attempt = session_->attempt();
    isPicking_ = false;
    replay_->stop();
    board_->showMove(attempt);
    if (attempt.solved()) {
        replay_->showOwnFolds(attempt, figureName_);
        refresh();
        celebrate();
        return;
    }
    refresh();
    const Progress progress = attempt.position().progress();
    announce(this, QStringList{Narration::of(move),
                               progress.percent ? tr("Match %1%.").arg(*progress.percent) : QString(),
                               Narration::ofObstacle(attempt), BoardVoice::paperOf(*board_)}
                       .join(u' ')
                       .simplified());
}

void PlayScreen::showHint(Aid aid) {
    isPicking_ = false;
    refresh();
    if (aid == Aid::LastFold && !isWatching()) {
        caption_->setNote(PlayNote::of(*session_->lastFold()));
    }
    announce(this, caption_->text());
}

void PlayScreen::showPencil() {
    refresh();
    if (const std::optional<Ghost>& ghost = session_->pencil().ghost()) {
        playSound(Sound::Unfold);
        announce(this, tr("Ghost: %1").arg(Description::ofOutline(regionUnder(ghost->figure()))));
    }
}

void PlayScreen::showAttempt() {
    const Attempt& attempt = session_->attempt();
    confetti_->clear();
    replay_->stop();
    board_->showPosition(attempt.positions().back());
    if (attempt.solved()) {
        replay_->showOwnFolds(attempt, figureName_);
    }
    refresh();
    if (attempt.solved()) {
        panel_->winCard()->celebrate();
    }
}

void PlayScreen::refresh() {
    const bool panelHadFocus = panel_->isAncestorOf(focusWidget());
    const QWidget* focused = focusWidget();
    refreshCommands();
    panel_->showSession(*session_, isPicking_, replay_->solution());
    if (panelHadFocus && focusWidget() != focused) {
        board_->setFocus(); // the button that had it is now disabled or hidden
    }
    board_->setInteractive(session_->acceptsMoves() && !isWatching());
    if (!session_->attempt().solved() && !isWatching()) {
        refreshBoard();
    }
}

void PlayScreen::refreshCommands() {
    const Attempt& attempt = session_->attempt();
    const bool accepts = session_->acceptsMoves() && !isWatching();
    commands_.undo->setEnabled(accepts &&
                               (isPicking_ ? session_->pencil().picks() > 0 : !attempt.folds().empty()));
    commands_.reset->setEnabled(commands_.undo->isEnabled());
    commands_.redo->setEnabled(accepts && !isPicking_ && !attempt.redoable().empty());
    commands_.helpMe->setEnabled(accepts);
    skipAction_->setEnabled(skip_ && session_->acceptsMoves());
    skipButton_->setVisible(skip_ && !attempt.solved());
    commands_.backwards->setVisible(session_->offersPencil() && session_->pencil().ghost());
    commands_.backwards->setEnabled(accepts);
    commands_.backwards->setText(isPicking_ ? tr("Return to folding") : Actions::textOf(Command::Backwards));
}

void PlayScreen::refreshBoard() {
    const Pencil& pencil = session_->pencil();
    board_->setOverlay({.ghost = isPicking_ ? pencil.ghost() : pencil.ghostAfter(session_->attempt().folds()),
                        .isPicking = isPicking_,
                        .lastFold = session_->lastFold(),
                        .offersMarks = session_->offersPencil() && !pencil.ghost(),
                        .markedRows = pencil.notes().markedRows,
                        .markedColumns = pencil.notes().markedColumns});
    const auto* hinted = session_->hint() ? std::get_if<Fold>(&*session_->hint()) : nullptr;
    board_->setHint(hinted != nullptr ? std::optional(*hinted) : std::nullopt);

    const auto [tip, action] = refreshLesson();
    const PlayNote note = isPicking_ ? PlayNote() : PlayNote::of(*session_);
    const bool isPressing =
        session_->hint() || session_->carriedHints() || note.emphasis == Emphasis::Warning;
    if (!tip.isEmpty() && !isPressing && (lesson_.showsHand || note.text.isEmpty())) {
        caption_->setNote(tip, Emphasis::Plain, action);
    } else {
        caption_->setNote(
            note.text, note.emphasis,
            note.offersUndo ? NoteAction{tr("Undo"), [this] { session_->undo(); }} : NoteAction());
    }
}

std::pair<QString, NoteAction> PlayScreen::refreshLesson() {
    const Folds& made = session_->attempt().folds();
    if (!lesson_.showsHand) {
        // A tip that offers something goes once play has begun.
        return {isPicking_ || (lessonAction_.run && !made.empty()) ? QString() : lesson_.tips.value(0),
                lessonAction_};
    }
    const std::optional<Guidance> guidance = guidanceAlong(session_->puzzle().solution.value(), lesson_.picks,
                                                           session_->pencil().notes().ghost, made);
    const bool isOnItsSide = guidance && guidance->fold.side == board_->side();
    const bool leads = isOnItsSide && guidance->isPick == isPicking_ && !session_->hint();
    board_->setLesson(leads ? std::optional(isPicking_ ? guidance->fold.reversed() : guidance->fold)
                            : std::nullopt);
    if (!guidance) {
        return {lesson_.tips.size() == 1 ? lesson_.tips.front()
                                         : tr("You have left the lesson’s way. Undo brings the hand back."),
                {}};
    }
    if (guidance->isPick != isPicking_) {
        return {isPicking_ ? tr("The ghost now takes in most of the sheet, so little is left to find.")
                           : tr("A hard target is easier to see from its last fold."),
                {commands_.backwards->text(), [this] { setPicking(!isPicking_); }}};
    }
    if (const FoldSide side = guidance->fold.side; !isOnItsSide) {
        return {guidance->fold.isBehind() ? tr("This fold must go behind the paper. Switch to that first.")
                                          : tr("This fold must go in front. Switch to that first."),
                {SideSwitch::nameOf(side), [this, side] { board_->setSide(side); }}};
    }
    return {lesson_.tips.value(guidance->step, lesson_.tips.back()), {}};
}

} // namespace orime
