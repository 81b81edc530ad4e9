#pragma once

#include <functional>
#include <memory>

#include <QBoxLayout>

#include "app/player/session/play_session.h"
#include "app/ui/board/board_caption.h"
#include "app/ui/common/controls/scroller.h"
#include "app/ui/common/screen.h"
#include "app/ui/puzzles/lessons.h"
#include "app/ui/screens/play/confetti.h"
#include "app/ui/screens/play/replay_view.h"
#include "app/ui/screens/play/side_panel.h"

namespace orime {

/// Any puzzle of any mode, from any source: it knows only the session.
class PlayScreen : public Screen {
    Q_OBJECT

public:
    explicit PlayScreen(std::unique_ptr<PlaySession> session);

    PlaySession* session() const { return session_; }
    Board* board() const { return board_; }
    BoardCaption* caption() const { return caption_; }
    /// The board shows the solution, and not the attempt.
    bool isWatching() const { return replay_->solution() != nullptr; }

signals:
    void helpRequested();

protected:
    /// The earlier session is deleted later.
    void setSession(std::unique_ptr<PlaySession> session);
    /// The win card offers these, the main one first.
    void setWinActions(const std::vector<WinAction>& actions);
    WinAction solutionAction();
    /// Shows Skip until this session is won or replaced.
    void offerSkip(std::function<void()> skip);
    /// What the folded figure is shown under.
    void setFigureName(const QString& name);
    /// The action goes beside its tip.
    void setLesson(Lesson lesson, NoteAction action = {});
    SidePanel& panel() const { return *panel_; }

    /// The puzzle has just been won.
    virtual void celebrate();

    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    SidePanel::Commands addCommands();
    void connectParts();
    void introduceAloud();
    void setPicking(bool isPicking);
    void watch(const Folds& solution, int foldsMade);

    void showMove(Move move);
    void showHint(Aid aid);
    void showPencil();
    void showAttempt();
    void refresh();
    void refreshCommands();
    void refreshBoard();
    /// Gives its tip, and any button to go beside that.
    std::pair<QString, NoteAction> refreshLesson();

    PlaySession* session_ = nullptr;
    Lesson lesson_;
    NoteAction lessonAction_;
    QString figureName_;
    std::function<void()> skip_;
    bool isPicking_ = false;

    SidePanel::Commands commands_;
    Board* board_;
    BoardCaption* caption_;
    ReplayView* replay_;
    Confetti* confetti_;
    SidePanel* panel_;
    Scroller* side_;
    QBoxLayout* split_;
    QAction* skipAction_;
    Button* skipButton_;
};

} // namespace orime
