#pragma once

#include <QPainter>
#include <QWidget>

namespace orime {

/// Lets rings show in the widget's window from now on. Qt does that by itself only for Tab.
void noteKeyboardUse(const QWidget& widget);

/// Hides them again, there and in the windows under it, until the keyboard is next used.
void notePointerUse(const QWidget& widget);

/// Whether the widget has the focus and the keyboard has been used, so that a ring should show.
bool showsFocus(const QWidget& widget);

/// The ring of a widget for which showsFocus() holds.
void paintFocusRing(QPainter& painter, const QRectF& rect, double radius);

} // namespace orime
