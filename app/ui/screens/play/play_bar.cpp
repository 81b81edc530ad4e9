#include "app/ui/screens/play/play_bar.h"

#include <ranges>

#include "app/render/target_painter.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/flow_row.h"
#include "game/tries.h"
#include "generator/puzzle/puzzle.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

QWidget* rowOfButtons(std::initializer_list<QWidget*> buttons) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addStretch(); // for when it has a line to itself
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    return holder;
}

} // namespace

PlayBar::PlayBar(const Commands& commands)
    : commands_(commands),
      backwards_(Button::of(commands.backwards)),
      backwardsSign_(new ToolButton(commands.backwards, ToolButton::Sign::Backwards)),
      steps_(new StepStrip),
      pause_(new Button(QString())),
      close_(new Button({}, Button::Kind::Primary)),
      solution_(new Button(tr("Solution"))),
      review_(new Button(tr("Review"))),
      tools_(makeTools()),
      solutionControls_(makeSolutionControls()),
      winButtons_(rowOfButtons({solution_})) {
    backwards_->setKeyHint({});
    auto* row = new FlowRow(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(backwards_);
    row->addWidget(backwardsSign_);
    row->addWidget(steps_, 1);
    for (QWidget* page : {tools_, solutionControls_, winButtons_}) {
        row->addWidget(page);
    }
    connect(steps_, &StepStrip::stepChosen, this, &PlayBar::chooseTile);
    connect(review_, &Button::clicked, this, &PlayBar::reviewAsked);
    connect(solution_, &Button::clicked, this, &PlayBar::solutionAsked);
}

QWidget* PlayBar::makeTools() const {
    using enum ToolButton::Sign;
    Button* help = Button::of(commands_.helpMe);
    help->setKeyHint({});
    return rowOfButtons({new ToolButton(commands_.undo, Undo), new ToolButton(commands_.redo, Redo),
                         new ToolButton(commands_.reset, Reset), help});
}

QWidget* PlayBar::makeSolutionControls() {
    const auto makeStep = [this](const QString& face, const QString& name, int steps) {
        auto* button = new Button(face);
        button->setAccessibleName(name);
        connect(button, &Button::clicked, this, [this, steps] { emit stepChosen(playbackStep_ + steps); });
        return button;
    };
    connect(pause_, &Button::clicked, this, &PlayBar::runningToggled);
    connect(close_, &Button::clicked, this, &PlayBar::solutionClosed);
    return rowOfButtons({makeStep(QStringLiteral("‹"), tr("One step back"), -1), pause_,
                         makeStep(QStringLiteral("›"), tr("One step on"), 1), review_, close_});
}

void PlayBar::showPlay(const PlaySession& session, bool isPicking) {
    showOnly(tools_);
    backwards_->setKind(isPicking ? Button::Kind::Primary : Button::Kind::Plain);
    backwardsSign_->setLit(isPicking);
    steps_->showSteps(isPicking ? ghostsOf(session) : stepsOf(session), session.par() + 1);
}

void PlayBar::showSolution(const PlaySession& session, const Playback& solution) {
    if (solution.isRunning()) {
        pause_->setText(tr("Pause"));
    } else {
        pause_->setText(solution.nextFold() ? tr("Go on") : tr("Once more"));
    }
    const QString usual = session.attempt().solved() ? tr("Done") : tr("Back to my paper");
    close_->setText(closeText_.isEmpty() ? usual : closeText_);
    review_->setVisible(!session.attempt().solved() && triesOf(session.attempt().moves()) > 0);
    showOnly(solutionControls_);
    showPlayback(session, solution);
}

void PlayBar::showWin(const PlaySession& session, const Playback& ownFolds,
                      const std::optional<FoldTree::Node>& slip) {
    // At par, the player's own folds are a solution.
    solution_->setVisible(session.score().folds > session.par() && session.priceOf(Aid::Solution));
    showOnly(winButtons_);
    showPlayback(session, ownFolds, slip);
}

void PlayBar::setWinActions(const std::vector<WinAction>& actions) {
    for (Button* button : std::exchange(winActions_, {})) {
        button->hide();
        button->deleteLater(); // its own click may have brought us here
    }
    for (const WinAction& action : actions) {
        winActions_.push_back(
            new Button(action.text, winActions_.empty() ? Button::Kind::Primary : Button::Kind::Plain));
        connect(winActions_.back(), &Button::clicked, this, action.run);
    }
    for (Button* button : winActions_ | std::views::reverse) {
        winButtons_->layout()->addWidget(button);
        button->show();
    }
}

void PlayBar::setCompact(bool isCompact) {
    isCompact_ = isCompact;
    steps_->setLargestTile(isCompact ? kTouchSize : StepStrip::kLargestTile);
}

QWidget* PlayBar::mainButton() const {
    if (!solutionControls_->isHidden()) {
        return pause_;
    }
    return winButtons_->isHidden() || winActions_.empty() ? nullptr : winActions_.front();
}

void PlayBar::showOnly(QWidget* page) {
    slip_.reset();
    for (QWidget* each : {tools_, solutionControls_, winButtons_}) {
        each->setVisible(each == page);
    }
    const bool offersBackwards = page == tools_ && commands_.backwards->isVisible();
    backwards_->setVisible(offersBackwards && !isCompact_);
    backwardsSign_->setVisible(offersBackwards && isCompact_);
    steps_->setCentred(page != winButtons_);
}

void PlayBar::chooseTile(int tile) {
    if (slip_ && tile == slip_->depth) {
        emit reviewAsked();
    } else {
        emit stepChosen(slip_ && !slip_->stayed && tile > slip_->depth ? tile - 1 : tile);
    }
}

void PlayBar::showPlayback(const PlaySession& session, const Playback& playback,
                           const std::optional<FoldTree::Node>& slip) {
    playbackStep_ = playback.step();
    slip_ = slip;
    const Mode mode = session.puzzle().goal->mode();
    std::vector<StepStrip::Step> steps = StepStrip::stepsOf(playback.positions(), mode, playback.step());
    if (slip) {
        const Figure figure = visiblePart(slip->paper->figure());
        if (!slip->stayed) {
            steps.emplace(steps.begin() + slip->depth);
        }
        steps.at(slip->depth) = {figure, frameOf(figure, mode), tr("Review fold %1").arg(slip->depth),
                                 StepStrip::State::Slip};
    }
    steps_->showSteps(steps);
}

std::vector<StepStrip::Step> PlayBar::stepsOf(const PlaySession& session) {
    // The undone positions are kept while they still follow, so that none is folded twice.
    const Attempt& attempt = session.attempt();
    const int current = session.score().folds;
    const std::size_t count = attempt.positions().size() + attempt.redoable().size();
    if (positions_.size() != count || positions_[current] != attempt.positions().back()) {
        positions_ = attempt.positions();
        const std::vector<PositionPtr> undone = positionsAlong(positions_.back(), attempt.redoable());
        positions_.insert(positions_.end(), undone.begin() + 1, undone.end());
    }
    std::vector<StepStrip::Step> steps = StepStrip::stepsOf(positions_, attempt.goal()->mode(), current);
    if (session.hint() && session.hint()->undos > 0) {
        steps.at(current - session.hint()->undos).state = StepStrip::State::Hinted;
    }
    return steps;
}

std::vector<StepStrip::Step> PlayBar::ghostsOf(const PlaySession& session) {
    std::vector<StepStrip::Step> steps;
    const Folds& picks = session.pencil().notes().ghost;
    Ghost ghost(*session.puzzle().goal);
    for (int made = 0; made <= std::ssize(picks); ++made) {
        if (made > 0) {
            ghost = ghost.after(picks[made - 1]);
        }
        const Figure figure = ghost.figure();
        steps.push_back(
            {figure, frameOf(figure, session.puzzle().goal->mode()),
             made == 0 ? tr("The target, with no ghost") : tr("The ghost %n fold(s) back", nullptr, made)});
    }
    steps.back().state = StepStrip::State::Current;
    return steps;
}

} // namespace orime
