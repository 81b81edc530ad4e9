#pragma once

#include "app/player/session/coaching.h"
#include "app/player/session/hint_reasons.h"
#include "app/player/session/play_session.h"
#include "app/ui/board/board_caption.h"

namespace orime {

/// Joins a board to a session while it is played. Gestures go to the paper or to the ghost, and the board
/// gets the pencil's notes, the hint, the lesson's hand and the note under it.
class AttemptView : public QObject {
    Q_OBJECT

public:
    /// It belongs to the screen, and speaks while that shows.
    AttemptView(Board* board, BoardCaption* caption, QWidget* screen);

    /// Lets go of any earlier session, and of its lesson.
    void follow(PlaySession* session);

    const Lesson& lesson() const { return lesson_; }
    void setLesson(Lesson lesson);

    /// Gestures open the ghost, and leave the paper alone.
    bool isPicking() const { return isPicking_; }
    /// As the player asks for it: the board takes the focus, and says what to do.
    void switchPicking();
    /// Says what switchPicking() would do.
    QString switchText() const;
    /// It emits nothing.
    void stopPicking() { isPicking_ = false; }

    // While lines are picked, these are of the picks, and else of the folds.
    bool canUndo() const;
    void undo();
    void reset();
    void goToStep(int step);

    /// What the hint's reason points at.
    Evidence evidence() const;
    /// Brings the board and its caption up to date, but for the paper.
    void refresh();

signals:
    void changed();
    void tutorialRequested(const orime::Tutorial& tutorial);

private:
    void pickLine(Fold line);
    void showHintReason();
    void showPencil();
    NoteAction actionOf(Coaching::Offer offer);

    Board* board_;
    BoardCaption* caption_;
    QWidget* screen_;
    PlaySession* session_ = nullptr;
    HintReasons* hintReasons_ = nullptr; ///< of the session
    Lesson lesson_;
    bool isPicking_ = false;
};

} // namespace orime
