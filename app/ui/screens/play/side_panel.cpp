#include "app/ui/screens/play/side_panel.h"

#include <QAction>

#include "app/render/target_painter.h"
#include "app/ui/board/description.h"
#include "app/ui/board/underside_card.h"

namespace orime {

namespace {

constexpr int kSpareRow = 7;

} // namespace

SidePanel::SidePanel(const Commands& commands, Board* board)
    : grid_(new QGridLayout(this)),
      pictures_(new QWidget),
      cards_(new QBoxLayout(QBoxLayout::LeftToRight)),
      target_(new Card(tr("Target"))),
      underside_(new UndersideCard(board)),
      sides_(new SideSwitch(board)),
      beforeView_(new FigureView),
      arrow_(new Label(QStringLiteral("→"), TextStyle::Strong)),
      targetView_(new FigureView),
      backwardsAction_(commands.backwards),
      pencil_(new QWidget),
      backwards_(Button::of(commands.backwards)),
      ghosts_(new StepStrip),
      status_(new StatusCard),
      buttons_(new QWidget),
      solution_(new SolutionCard),
      win_(new WinCard) {
    grid_->setContentsMargins({});
    grid_->setSpacing(8);

    beforeView_->setAccessibleName(tr("The paper before the last fold"));
    targetView_->setAccessibleName(tr("Target"));
    for (FigureView* view : {beforeView_, targetView_}) {
        view->setSizePolicy(QSizePolicy::Ignored,
                            QSizePolicy::Ignored); // so that it shrinks before the panel scrolls
        view->setMinimumSize(view->minimumSizeHint());
    }
    auto* views = new QHBoxLayout;
    views->addWidget(beforeView_, 1);
    views->addWidget(arrow_);
    views->addWidget(targetView_, 1);
    target_->content()->setContentsMargins(14, 10, 14, 10);
    target_->content()->setSpacing(2);
    target_->content()->addLayout(views, 1);
    cards_->addWidget(target_, 3);
    cards_->addWidget(underside_, 2);
    auto* pictures = new QVBoxLayout(pictures_);
    pictures->setContentsMargins({});
    pictures->setSpacing(8);
    pictures->addLayout(cards_, 1);
    pictures->addWidget(sides_);

    auto* pencil = new QVBoxLayout(pencil_);
    pencil->setContentsMargins({});
    pencil->setSpacing(4);
    pencil->addWidget(ghosts_); // above, so that the button stays where it is
    pencil->addWidget(backwards_);

    auto* buttons = new QGridLayout(buttons_);
    buttons->setContentsMargins({});
    buttons->setSpacing(8);
    for (QAction* action : {commands.undo, commands.redo, commands.reset, commands.helpMe}) {
        const int place = buttons->count();
        buttons->addWidget(Button::of(action), place / 2, place % 2);
        buttons->setColumnStretch(place % 2, 1);
    }

    connect(status_, &StatusCard::stepChosen, this, &SidePanel::stepChosen);
    connect(ghosts_, &StepStrip::stepChosen, this, &SidePanel::picksChosen);
    arrange();
}

void SidePanel::showSession(const PlaySession& session, bool isPicking, const Playback* solution) {
    const bool isWon = session.attempt().solved();
    const bool isPlaying = !isWon && solution == nullptr;
    const bool isFinished = isWon && solution == nullptr;
    const bool foldsBehind = Handling::of(session.puzzle().goal->mode()).foldsBehind;
    pictures_->setVisible(!isFinished);
    underside_->setVisible(foldsBehind);
    sides_->setVisible(foldsBehind && isPlaying);
    sides_->setEnabled(!isPicking);
    pencil_->setVisible(isPlaying && backwardsAction_->isVisible());
    status_->setVisible(isPlaying);
    buttons_->setVisible(isPlaying);
    solution_->setVisible(solution != nullptr);
    win_->setVisible(isFinished);
    if (finish_) {
        finish_->setVisible(isFinished);
    }
    // The target takes the spare room, and once that has gone an empty last row does.
    grid_->setRowStretch(0, isFinished && !isBelow_ ? 0 : 1);
    grid_->setRowStretch(kSpareRow, isFinished && !isBelow_ ? 1 : 0);

    showTarget(session);
    if (solution != nullptr) {
        solution_->showPlayback(*solution, isWon);
    } else if (isWon) {
        win_->showResult(session);
    } else {
        backwards_->setKind(isPicking ? Button::Kind::Primary : Button::Kind::Plain);
        showGhosts(session);
        status_->showStatus(session);
    }
}

void SidePanel::setFinishCard(QWidget* card) {
    if (finish_) {
        finish_->hide();
        finish_->deleteLater(); // its own button may have brought us here
    }
    finish_ = card;
    arrange();
}

void SidePanel::setBelowBoard(bool isBelow) {
    if (std::exchange(isBelow_, isBelow) != isBelow) {
        arrange();
    }
}

void SidePanel::setRoomy(bool isRoomy) {
    cards_->setDirection(isRoomy ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void SidePanel::showTarget(const PlaySession& session) {
    const Goal& goal = *session.puzzle().goal;
    targetView_->setFigure(goal.figure());
    targetView_->setAccessibleDescription(Description::of(goal.figure(), goal.mode()));
    const std::optional<LastFoldHint>& last = session.lastFold();
    beforeView_->setVisible(last.has_value());
    arrow_->setVisible(last.has_value());
    if (last) {
        beforeView_->setFigure(last->before);
        beforeView_->setAccessibleDescription(Description::of(last->before, goal.mode()));
    }
}

void SidePanel::showGhosts(const PlaySession& session) {
    const Pencil& pencil = session.pencil();
    ghosts_->setVisible(pencil.picks() > 0);
    if (pencil.picks() == 0) {
        return;
    }
    const std::size_t shown = pencil.ghostAfter(session.attempt().folds())->picks().size();
    std::vector<StepStrip::Step> steps(pencil.picks() + 1);
    Ghost ghost = *pencil.ghost();
    for (std::size_t picks = steps.size(); picks-- > 0; ghost = ghost.undone()) {
        const Figure figure = ghost.figure();
        steps[picks] = {figure, frameOf(figure, session.puzzle().goal->mode()),
                        picks == 0 ? tr("The target, with no ghost")
                                   : tr("The ghost %n fold(s) back", nullptr, static_cast<int>(picks)),
                        picks == shown ? StepStrip::State::Current : StepStrip::State::Made};
    }
    ghosts_->showSteps(steps);
}

void SidePanel::arrange() {
    // Adding a widget again moves it. Those that span rows go first, or Qt leaves no gap between the rows.
    const auto put = [this](QWidget* card, int rowBeside, QRect cellsBelow) {
        if (card != nullptr && isBelow_) {
            grid_->addWidget(card, cellsBelow.y(), cellsBelow.x(), cellsBelow.height(), cellsBelow.width());
        } else if (card != nullptr) {
            grid_->addWidget(card, rowBeside, 0);
        }
    };
    put(win_, 5, {0, 0, 2, 2});
    put(finish_, 6, {2, 0, 1, 2});
    put(solution_, 4, {1, 0, 2, 2});
    put(pictures_, 0, {0, 0, 1, 2});
    put(status_, 2, {1, 0, 1, 2});
    put(pencil_, 1, {2, 0, 1, 1});
    put(buttons_, 3, {2, 1, 1, 1});
    for (int column = 0; column < 3; ++column) {
        grid_->setColumnStretch(column, isBelow_ || column == 0 ? 1 : 0);
    }
}

} // namespace orime
