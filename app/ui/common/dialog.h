#pragma once

#include <functional>

#include <QPointer>

#include "app/ui/common/button.h"
#include "app/ui/common/card.h"

namespace orime {

/// A question or a message on a card over the window, in place of a dialog. It keeps the focus to itself,
/// closes on Esc, and deletes itself when closed.
class Dialog : public QWidget {
    Q_OBJECT

public:
    /// Covers the window that holds `over`. Fill it, then open() it.
    Dialog(const QString& title, QWidget* over);

    /// Opens a dialog with a text and a button to close it.
    static void tell(QWidget* over, const QString& title, const QString& text);

    QVBoxLayout* content() const { return content_; }

    /// Adds a button to the bottom row. With no action it closes the dialog; an action calls close() if it
    /// should.
    Button* addButton(const QString& text, Button::Kind kind = Button::Kind::Plain,
                      const std::function<void()>& action = {});

    void setCardWidth(int width);

    /// The first field or button takes the focus.
    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Card* card_;
    QVBoxLayout* content_;
    QHBoxLayout* buttons_;
    QPointer<QWidget> focusBefore_;
};

} // namespace orime
