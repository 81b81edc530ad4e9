#pragma once

#include <functional>

#include <QDialog>
#include <QHBoxLayout>
#include <QPointer>

#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"

namespace orime {

class Scroller;

/// A modal dialog, shown as a card over its dimmed window. It deletes itself when it is closed, and goes with
/// its owner.
class Dialog : public QDialog {
    Q_OBJECT

public:
    /// Fill it, then open() it.
    Dialog(const QString& title, QWidget* owner);
    ~Dialog() override;

    /// Opens a dialog with a text and a button to close it.
    static void tell(QWidget* owner, const QString& title, const QString& text);
    /// Closes every dialog of that screen or window.
    static void closeAllOf(const QWidget& owner);

    QVBoxLayout* content() const { return content_; }
    /// A paragraph to put in the content, which is spoken when the dialog opens.
    Label* explanation(const QString& text, TextStyle style = TextStyle::Body);
    /// Adds a button to the bottom row. With no action it closes the dialog; an action calls close() if it
    /// should.
    Button* addButton(const QString& text, Button::Kind kind = Button::Kind::Plain,
                      const std::function<void()>& action = {});
    /// In a narrower window it takes what there is.
    void setCardWidth(int width);

    /// Hides it unanswered, and gives up its window on the desktop. show() brings it back as it was.
    void putAway();

    void setVisible(bool visible) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* covered() const { return parentWidget()->window(); }
    void follow();

    Card* card_;
    QVBoxLayout* content_;
    Scroller* scroller_;
    QHBoxLayout* buttons_;
    int cardWidth_ = 520;
    QPointer<QWidget> shade_; ///< lies on the covered window
};

} // namespace orime
