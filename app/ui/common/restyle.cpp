#include "app/ui/common/restyle.h"

#include <QApplication>
#include <QEvent>
#include <QPalette>
#include <QWidget>

namespace orime {

void applyTheme(const Theme& next) {
    setTheme(next);
    QPalette palette(next.card, next.ground);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, next.ink);
    }
    palette.setColor(QPalette::Base, next.card);
    palette.setColor(QPalette::ToolTipBase, next.card);
    palette.setColor(QPalette::PlaceholderText, next.muted);
    palette.setColor(QPalette::BrightText, next.warning);
    palette.setColor(QPalette::Highlight, next.accent);
    palette.setColor(QPalette::HighlightedText, next.onAccent);
    QApplication::setPalette(palette);
    QApplication::setFont(fontOf(TextStyle::Body));
    // Qt only posts this to each window, and it is lost if a change of zoom makes the window anew.
    for (QWidget* window : QApplication::topLevelWidgets()) {
        QEvent change(QEvent::ApplicationPaletteChange);
        QApplication::sendEvent(window, &change);
    }
    for (QWidget* widget : QApplication::allWidgets()) {
        QEvent change(QEvent::StyleChange);
        QApplication::sendEvent(widget, &change);
    }
}

} // namespace orime
