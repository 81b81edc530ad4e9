#pragma once

#include <QWidget>

namespace orime {

/// Has a screen reader speak the text at once.
void announce(QWidget* source, const QString& text);

} // namespace orime
