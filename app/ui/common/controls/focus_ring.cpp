#include "app/ui/common/controls/focus_ring.h"

#include "app/render/theme.h"

namespace orime {

void noteKeyboardUse(const QWidget& widget) {
    widget.window()->setAttribute(Qt::WA_KeyboardFocusChange);
}

void notePointerUse(const QWidget& widget) {
    QWidget* window = widget.window();
    if (window->testAttribute(Qt::WA_KeyboardFocusChange) && window->focusWidget() != nullptr) {
        window->focusWidget()->update();
    }
    window->setAttribute(Qt::WA_KeyboardFocusChange, false);
    if (const QWidget* owner = window->parentWidget()) {
        notePointerUse(*owner);
    }
}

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

} // namespace orime
