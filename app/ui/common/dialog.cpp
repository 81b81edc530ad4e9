#include "app/ui/common/dialog.h"

#include <QKeyEvent>
#include <QPainter>

#include "app/ui/common/label.h"

namespace orime {

Dialog::Dialog(const QString& title, QWidget* over)
    : QWidget(over->window()), card_(new Card), content_(new QVBoxLayout), buttons_(new QHBoxLayout) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleName(title);
    hide();
    parentWidget()->installEventFilter(this);

    setCardWidth(520);
    card_->content()->setContentsMargins(26, 22, 26, 22);
    card_->content()->setSpacing(kGap);
    card_->content()->addWidget(Label::paragraph(title, TextStyle::Title));
    card_->content()->addLayout(content_);
    card_->content()->addLayout(buttons_);
    buttons_->addStretch();

    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    row->addWidget(card_);
    column->addStretch();
    column->addLayout(row);
    column->addStretch();
}

void Dialog::tell(QWidget* over, const QString& title, const QString& text) {
    auto* dialog = new Dialog(title, over);
    dialog->content()->addWidget(Label::paragraph(text));
    dialog->addButton(tr("Close"), Button::Kind::Primary);
    dialog->open();
    announce(dialog, title + u'\n' + text);
}

Button* Dialog::addButton(const QString& text, Button::Kind kind, const std::function<void()>& action) {
    auto* button = new Button(text, kind);
    connect(button, &Button::clicked, this, action ? action : [this] { close(); });
    buttons_->addWidget(button);
    return button;
}

void Dialog::setCardWidth(int width) {
    card_->setFixedWidth(width);
}

void Dialog::open() {
    focusBefore_ = window()->focusWidget();
    setGeometry(parentWidget()->rect());
    show();
    raise();
    focusNextPrevChild(true);
}

bool Dialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

bool Dialog::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept(); // the screen below must not act on its keys
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel)) {
        close();
        return true;
    }
    if (event->type() == QEvent::Close && focusBefore_ && isAncestorOf(window()->focusWidget())) {
        focusBefore_->setFocus();
    }
    return QWidget::event(event);
}

bool Dialog::focusNextPrevChild(bool next) {
    QWidget* const from = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : this;
    QWidget* candidate = from;
    do {
        candidate = next ? candidate->nextInFocusChain() : candidate->previousInFocusChain();
        if (isAncestorOf(candidate) && candidate->isVisibleTo(this) && candidate->isEnabled() &&
            (candidate->focusPolicy() & Qt::TabFocus) != 0) {
            candidate->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            window()->setAttribute(Qt::WA_KeyboardFocusChange, from != this || showsFocus(*candidate));
            break;
        }
    } while (candidate != from);
    return true;
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(Qt::black, 0.45));
}

} // namespace orime
