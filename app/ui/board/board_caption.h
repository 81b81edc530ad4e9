#pragma once

#include <functional>

#include "app/ui/board/board.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/label.h"

namespace orime {

/// A button beside a note.
struct NoteAction {
    QString text;
    std::function<void()> run;
};

/// The line at the foot of a board: what a gesture will do, why it cannot, or else a note.
class BoardCaption : public QWidget {
    Q_OBJECT

public:
    explicit BoardCaption(Board* board);

    /// Shown between gestures. With no text, the board's usual prompt shows.
    void setNote(const QString& text, Emphasis emphasis = Emphasis::Plain, NoteAction action = {});

    /// Says why a move was not made, in every way.
    void refuse(const QString& reason);
    QString text() const { return label_->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString prompt() const;

    Board* board_;
    Label* label_;
    Button* button_;
    QString note_;
    Emphasis emphasis_ = Emphasis::Plain;
    NoteAction action_;
};

} // namespace orime
