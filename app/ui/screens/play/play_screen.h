#pragma once

#include <memory>

#include <QTimer>

#include "app/player/session/play_session.h"
#include "app/ui/board/board_caption.h"
#include "app/ui/common/lessons.h"
#include "app/ui/common/screen.h"
#include "app/ui/screens/play/confetti.h"
#include "app/ui/screens/play/side_panel.h"

namespace orime {

/// Any puzzle of any mode, from any source: it knows only the session.
class PlayScreen : public Screen {
    Q_OBJECT

public:
    explicit PlayScreen(std::unique_ptr<PlaySession> session);

    /// The earlier session is deleted later.
    void setSession(std::unique_ptr<PlaySession> session);
    /// The win card offers these, the main one first, and watching the solution.
    void setWinActions(std::vector<WinAction> actions);
    void setLesson(Lesson lesson);

    PlaySession* session() const { return session_; }
    Board* board() const { return board_; }
    BoardCaption* caption() const { return caption_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showMove(Move move);

    void showHint();
    void showAttempt();
    void showWin();
    void refresh();
    void refreshNote();
    void watch(const Folds& solution);
    void showNextOfSolution();

    PlaySession* session_ = nullptr;
    Lesson lesson_;
    Board* board_;
    BoardCaption* caption_;
    Confetti* confetti_;
    SidePanel* panel_;
    QBoxLayout* split_;
    Folds unwatched_;
    QTimer watching_;
};

} // namespace orime
