#include "app/ui/common/controls/button.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"

namespace orime {
namespace {

constexpr double kRadius = 11;
constexpr int kPadding = 14;

} // namespace

Pressable::Pressable(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void paintTile(QPainter& painter, const QAbstractButton& button, const QColor& fill, const QColor& border) {
    const double touch = button.isDown() ? 0.12 : (button.underMouse() && button.isEnabled() ? 0.05 : 0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill.alpha() == 0 ? withAlpha(theme().ink, touch) : mixed(fill, theme().ink, touch));
    painter.drawRoundedRect(QRectF(button.rect()).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
    if (showsFocus(button)) {
        paintFocusRing(painter, button.rect(), kRadius);
    }
}

QSize sizeForText(const QAbstractButton& button) {
    return leastSizeForText(button) + QSize(kPadding + kGap, 0);
}

QSize leastSizeForText(const QAbstractButton& button) {
    return {std::max(kTouchSize, button.fontMetrics().horizontalAdvance(button.text()) + kPadding),
            kTouchSize};
}

void Pressable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // A held Enter must not run on through whatever opens next.
        if (!event->isAutoRepeat()) {
            click();
        }
        return;
    }
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        noteKeyboardUse(*this);
    }
    QAbstractButton::keyPressEvent(event);
}

Button::Button(const QString& text, Kind kind, QWidget* parent) : Pressable(parent), kind_(kind) {
    setText(text);
    setShortcut({}); // Qt makes one of an ampersand, which a player's name may hold
    setFont(fontOf(TextStyle::Strong));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

Button* Button::of(QAction* action, Kind kind) {
    auto* button = new Button({}, kind);
    if (const QKeySequence key = action->shortcut();
        !key.isEmpty() && key[0].keyboardModifiers() == Qt::NoModifier) {
        button->setKeyHint(key.toString(QKeySequence::NativeText));
    }
    const auto follow = [button, action] {
        button->setText(action->text());
        button->setEnabled(action->isEnabled());
    };
    follow();
    connect(action, &QAction::changed, button, follow);
    connect(button, &Button::clicked, action, &QAction::trigger);
    return button;
}

void Button::setKind(Kind kind) {
    kind_ = kind;
    update();
}

void Button::setKeyHint(const QString& key) {
    keyHint_ = key;
    update();
}

QSize Button::sizeHint() const {
    return kind_ == Kind::Link ? leastSizeForText(*this) + QSize(kGap / 2, 0) : sizeForText(*this);
}

QSize Button::minimumSizeHint() const {
    return leastSizeForText(*this);
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    QColor ink = colours.ink;
    if (kind_ == Kind::Link) {
        paintTile(painter, *this, Qt::transparent, Qt::transparent);
        ink = colours.muted;
    } else if (kind_ == Kind::Primary && isEnabled()) {
        paintTile(painter, *this, colours.accent, colours.accent);
        ink = colours.onAccent;
    } else {
        paintTile(painter, *this, colours.card, colours.border);
    }
    const int textWidth = fontMetrics().horizontalAdvance(text());

    painter.setPen(isEnabled() ? ink : colours.faded);
    const bool showsKey = !keyHint_.isEmpty() && width() >= textWidth + 3 * kPadding;
    if (!showsKey) {
        painter.drawText(rect(), Qt::AlignCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() - kGap / 2));
        return;
    }
    const QRect inner = rect().adjusted(kPadding, 0, -kPadding, 0);
    painter.drawText(inner, Qt::AlignVCenter, text());
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(isEnabled() ? withAlpha(ink, 0.7) : colours.faded);
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, keyHint_);
}

} // namespace orime
