#pragma once

#include <functional>
#include <vector>

#include "app/player/session/play_session.h"
#include "app/player/session/playback.h"
#include "app/ui/screens/play/step_strip.h"
#include "app/ui/screens/play/tool_button.h"
#include "game/fold_tree.h"

namespace orime {

/// Something to do after a win.
struct WinAction {
    QString text;
    std::function<void()> run;
};

/// The one bar of controls under the board: the steps, and beside them the tools of play, the controls of the
/// solution, or what to do after the win.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    /// What its tools run.
    struct Commands {
        QAction* undo;
        QAction* redo;
        QAction* reset;
        QAction* helpMe;
        QAction* backwards;
    };

    explicit PlayBar(const Commands& commands);

    /// While lines are picked, the steps are the ghost's.
    void showPlay(const PlaySession& session, bool isPicking);
    void showSolution(const PlaySession& session, const Playback& solution);
    /// The fold that lost par is marked among the steps, even if it was taken back, and leads to the review.
    void showWin(const PlaySession& session, const Playback& ownFolds,
                 const std::optional<FoldTree::Node>& slip);

    /// The first is the main one.
    void setWinActions(const std::vector<WinAction>& actions);
    /// For where closing the solution leads elsewhere than to the player's paper.
    void setCloseText(const QString& text) { closeText_ = text; }
    /// For a small window: the steps are smaller, and working backwards is a sign.
    void setCompact(bool isCompact);

    /// Where the focus belongs while the board takes no folds. It may be null.
    QWidget* mainButton() const;

signals:
    void stepChosen(int step);
    void solutionAsked();
    void reviewAsked();
    void runningToggled();
    void solutionClosed();

private:
    QWidget* makeTools() const;
    QWidget* makeSolutionControls();
    void showOnly(QWidget* page);
    void chooseTile(int tile);
    void showPlayback(const PlaySession& session, const Playback& playback,
                      const std::optional<FoldTree::Node>& slip = std::nullopt);
    std::vector<StepStrip::Step> stepsOf(const PlaySession& session);
    static std::vector<StepStrip::Step> ghostsOf(const PlaySession& session);

    Commands commands_;
    Button* backwards_;
    ToolButton* backwardsSign_;
    StepStrip* steps_;
    Button* pause_;
    Button* close_;
    Button* solution_;
    Button* review_;
    QWidget* tools_;
    QWidget* solutionControls_;
    QWidget* winButtons_;
    std::vector<Button*> winActions_;
    std::vector<PositionPtr> positions_; ///< of the attempt, the undone ones too
    int playbackStep_ = 0;
    std::optional<FoldTree::Node> slip_; ///< that is among the steps
    QString closeText_;
    bool isCompact_ = false;
};

} // namespace orime
