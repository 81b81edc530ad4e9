#pragma once

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPointer>
#include <QWidget>

#include "app/ui/common/controls/label.h"

namespace orime {

/// A page of the window: a way back, a title and a body.
class Screen : public QWidget {
    Q_OBJECT

public:
    /// With no title there is no header, as on the home screen.
    explicit Screen(const QString& title = {}, QWidget* parent = nullptr);

    void setTitle(const QString& title, const QString& subtitle = {});

    /// The row of the title. What is added goes to its right end.
    QHBoxLayout* header() const { return header_; }

    QVBoxLayout* body() const { return body_; }

    /// Where the focus goes when the screen opens. Not a focus proxy, with which Tab would skip the header.
    void setFirstFocus(QWidget* first) { firstFocus_ = first; }
    /// Makes it a page of another screen, with no margins and no way back of its own.
    void embed();

    /// Before another screen covers this one.
    void rememberFocus() { focusBefore_ = focusWidget(); }
    /// Puts the focus where it was, or where the screen wants it if that has gone.
    void takeFocus();

signals:
    void backRequested();

protected:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* top_;
    QAbstractButton* back_;
    QHBoxLayout* header_;
    QVBoxLayout* body_;
    Label* title_;
    Label* subtitle_;
    QPointer<QWidget> firstFocus_;
    QPointer<QWidget> focusBefore_;
};

} // namespace orime
