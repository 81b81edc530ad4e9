#include "app/ui/common/button.h"

#include <QKeyEvent>
#include <QPainter>

#include "app/render/theme.h"

namespace orime {
namespace {

constexpr double kRadius = 11;
constexpr int kPadding = 14;

} // namespace

bool showsFocus(const QWidget& widget) {
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

void paintFocusRing(QPainter& painter, const QRectF& rect, double radius) {
    // Two rings, so that one of them shows on any fill.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().card, 2));
    painter.drawRoundedRect(rect.adjusted(3, 3, -3, -3), radius - 3, radius - 3);
    painter.setPen(QPen(theme().accent, 2.5));
    painter.drawRoundedRect(rect.adjusted(1.25, 1.25, -1.25, -1.25), radius - 1, radius - 1);
}

Pressable::Pressable(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void Pressable::paintTile(QPainter& painter, const QColor& fill, const QColor& border) const {
    const double touch = isDown() ? 0.12 : (underMouse() && isEnabled() ? 0.05 : 0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill.alpha() == 0 ? withAlpha(theme().ink, touch) : mixed(fill, theme().ink, touch));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
    if (showsFocus(*this)) {
        paintFocusRing(painter, rect(), kRadius);
    }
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
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
    }
    QAbstractButton::keyPressEvent(event);
}

Button::Button(const QString& text, Kind kind, QWidget* parent) : Pressable(parent), kind_(kind) {
    setText(text);
    setFont(fontOf(TextStyle::Strong));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Button::setKeyHint(const QString& key) {
    keyHint_ = key;
    update();
}

QSize Button::sizeHint() const {
    const bool isText = kind_ == Kind::Link || kind_ == Kind::Tab;
    const int padding = isText ? kPadding - 4 : kPadding + 6;
    return {std::max(kTouchSize, fontMetrics().horizontalAdvance(text()) + 2 * padding), kTouchSize};
}

QSize Button::minimumSizeHint() const {
    return {std::max(kTouchSize, fontMetrics().horizontalAdvance(text()) + kPadding), kTouchSize};
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    QColor ink = colours.ink;
    if (kind_ == Kind::Link || kind_ == Kind::Tab) {
        paintTile(painter, Qt::transparent, Qt::transparent);
        ink = isChecked() ? colours.ink : colours.muted;
    } else if ((kind_ == Kind::Primary || isChecked()) && isEnabled()) {
        paintTile(painter, colours.accent, colours.accent);
        ink = colours.onAccent;
    } else {
        paintTile(painter, colours.card, colours.border);
    }
    const int textWidth = fontMetrics().horizontalAdvance(text());
    if (kind_ == Kind::Tab && isChecked()) {
        painter.fillRect((width() - textWidth) / 2, height() - 7, textWidth, 3, colours.front);
    }
    painter.setPen(isEnabled() ? ink : colours.faded);
    const bool showsKey = !keyHint_.isEmpty() && width() >= textWidth + 3 * kPadding;
    if (!showsKey) {
        painter.drawText(rect(), Qt::AlignCenter, text());
        return;
    }
    const QRect inner = rect().adjusted(kPadding, 0, -kPadding, 0);
    painter.drawText(inner, Qt::AlignVCenter, text());
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(isEnabled() ? colours.muted : colours.faded);
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, keyHint_);
}

} // namespace orime
