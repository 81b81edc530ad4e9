#include "app/ui/screens/editors/workbench_screen.h"

#include <algorithm>

#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/scroller.h"

namespace orime {

// The tools scroll by themselves, so that a low window keeps all of the work in view.
WorkbenchScreen::WorkbenchScreen(int parts) : parts_(parts), side_(new Scroller(tools_)) {
    body()->addLayout(split_);
    split_->setSpacing(16);
    split_->addLayout(work_, 1);
    split_->addWidget(side_);
    work_->setSpacing(8);
    tools_->setSpacing(8);
}

void WorkbenchScreen::addButtons(const std::vector<std::vector<QAction*>>& rows, const QAction* primary) {
    for (const std::vector<QAction*>& actions : rows) {
        auto* row = new QHBoxLayout;
        tools_->addLayout(row);
        for (QAction* action : actions) {
            row->addWidget(
                Button::of(action, action == primary ? Button::Kind::Primary : Button::Kind::Plain), 1);
        }
    }
}

void WorkbenchScreen::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kLeastToolWidth = 276;
    const bool isTall = height() > width();
    split_->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    side_->setMinimumWidth(isTall ? 0 : std::max(kLeastToolWidth, width() / parts_));
    side_->setMinimumHeight(isTall ? side_->heightForWidth(width()) : 0);
    side_->setMaximumWidth(isTall ? QWIDGETSIZE_MAX : side_->minimumWidth());
}

} // namespace orime
