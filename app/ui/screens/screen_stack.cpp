#include "app/ui/screens/screen_stack.h"

#include "app/ui/common/dialog.h"

namespace orime {

ScreenStack::ScreenStack() {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void ScreenStack::push(Screen* screen) {
    if (!entries_.empty()) {
        entries_.back().focus = top()->focusWidget();
        top()->hide();
    }
    entries_.push_back({screen, nullptr});
    layout()->addWidget(screen);
    connect(screen, &Screen::backRequested, this, [this, screen] {
        if (screen == top()) {
            pop();
        }
    });
    showTop();
}

void ScreenStack::pop() {
    top()->hide();
    top()->deleteLater();
    entries_.pop_back();
    if (entries_.empty()) {
        refill();
    } else {
        showTop();
    }
}

void ScreenStack::clear() {
    if (QWidget* focused = focusWidget(); top() != nullptr && top()->isAncestorOf(focused)) {
        focused->clearFocus(); // a screen must hear of this while it is still whole
    }
    entries_.clear();
    qDeleteAll(findChildren<Screen*>(Qt::FindDirectChildrenOnly));
}

void ScreenStack::showTop() {
    const auto& [screen, focus] = entries_.back();
    screen->show();
    screen->lower(); // under any dialog, which also keeps the focus
    const auto dialogs = findChildren<Dialog*>(Qt::FindDirectChildrenOnly);
    if (std::ranges::none_of(dialogs, &Dialog::isVisible)) {
        (focus ? focus.data() : screen)->setFocus();
    }
}

} // namespace orime
