#pragma once

#include <functional>
#include <memory>

#include <QBoxLayout>
#include <QPointer>

#include "app/player/records/review_request.h"
#include "app/player/session/play_session.h"
#include "app/ui/board/board_caption.h"
#include "app/ui/common/screen.h"
#include "app/ui/screens/play/attempt_view.h"
#include "app/ui/screens/play/play_bar.h"
#include "app/ui/screens/play/reference_cards.h"
#include "app/ui/screens/play/replay_view.h"
#include "app/ui/screens/play/result_line.h"
#include "app/ui/screens/play/slip_line.h"
#include "app/ui/screens/play/status_line.h"
#include "app/ui/screens/play/win_stage.h"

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
    bool isWatching() const { return replay_->showsSolution(); }
    WinStage* stage() const { return stage_; }

signals:
    void helpRequested();
    void tutorialRequested(const orime::Tutorial& tutorial);
    void reviewRequested(const orime::ReviewRequest& request);

protected:
    /// The earlier session is deleted later.
    void setSession(std::unique_ptr<PlaySession> session);
    /// A win offers these, the main one first.
    void setWinActions(const std::vector<WinAction>& actions);
    /// Shows Skip until this session is won or replaced.
    void offerSkip(std::function<void()> skip);
    /// Goes beside the stage of a win, in place of any earlier one. It may be null.
    void setWinCard(QWidget* card);
    /// Shows a passing note where the player is looking.
    void showNote(const QString& note);
    void setLesson(Lesson lesson);
    PlayBar& bar() const { return *bar_; }
    ResultLine& result() const { return *result_; }

    /// The puzzle has just been won.
    virtual void celebrate();

    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    PlayBar::Commands addCommands();
    void connectParts();
    void introduceAloud();
    void chooseStep(int step);
    void askForSolution();
    void askForReview();
    void watch(const Folds& solution, int foldsMade);

    void showMove(Move move);
    void showHint(Aid aid);
    void showAttempt();
    void refresh();
    void refreshCommands();
    void refreshParts();
    void refreshFocus();

    PlaySession* session_ = nullptr;
    std::function<void()> skip_;

    PlayBar::Commands commands_;
    Board* board_;
    BoardCaption* caption_;
    AttemptView* attemptView_;
    ReplayView* replay_;
    ReferenceCards* references_;
    WinStage* stage_;
    QPointer<QWidget> winCard_;
    StatusLine* status_;
    ResultLine* result_;
    SlipLine* slip_;
    PlayBar* bar_;
    QBoxLayout* desk_; ///< the board or the stage, and what lies beside it
    QAction* skipAction_;
    Button* skipButton_;
};

} // namespace orime
