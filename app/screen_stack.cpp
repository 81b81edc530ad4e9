#include "app/screen_stack.h"

#include "app/ui/common/click_filter.h"
#include "app/ui/common/dialog.h"

namespace orime {

ScreenStack::ScreenStack() {
    new ClickFilter(this);
}

void ScreenStack::push(Screen* screen) {
    if (top() != nullptr) {
        top()->rememberFocus();
    }
    dropFocus();
    connect(screen, &Screen::backRequested, this, [this, screen] { remove(screen); });
    addWidget(screen);
    showLatest();
}

void ScreenStack::remove(Screen* screen) {
    if (indexOf(screen) < 0) {
        return;
    }
    Dialog::closeAllOf(*screen);
    const bool wasTop = screen == top();
    if (wasTop) {
        dropFocus();
    }
    removeWidget(screen);
    screen->deleteLater();
    if (count() == 0) {
        emit emptied();
    } else if (wasTop) {
        showLatest();
    }
}

void ScreenStack::clear() {
    Dialog::closeAllOf(*this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    dropFocus();
    while (count() > 0) {
        removeWidget(widget(0)); // from the bottom, so that none is shown on the way
    }
    qDeleteAll(findChildren<Screen*>(Qt::FindDirectChildrenOnly));
}

/// Else Qt would pass it round the next screen, which may scroll for it; and a screen that goes must hear of
/// its loss while it is still whole.
void ScreenStack::dropFocus() {
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
}

void ScreenStack::showLatest() {
    auto* screen = static_cast<Screen*>(widget(count() - 1));
    setCurrentWidget(screen);
    screen->takeFocus();
}

} // namespace orime
