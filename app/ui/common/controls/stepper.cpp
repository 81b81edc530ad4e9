#include "app/ui/common/controls/stepper.h"

#include <QHBoxLayout>

namespace orime {

Stepper::Stepper(const QString& backName, const QString& onName)
    : back_(makeArrow(QStringLiteral("‹"), backName, -1)),
      text_(new Label({}, TextStyle::Strong)),
      on_(makeArrow(QStringLiteral("›"), onName, 1)) {
    text_->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(back_);
    row->addWidget(text_, 1);
    row->addWidget(on_);
}

void Stepper::showPlace(const QString& text, bool canGoBack, bool canGoOn) {
    const bool losesFocus = (back_->hasFocus() && !canGoBack) || (on_->hasFocus() && !canGoOn);
    text_->setText(text);
    back_->setEnabled(canGoBack);
    on_->setEnabled(canGoOn);
    for (Button* arrow : {back_, on_}) {
        arrow->setAccessibleDescription(text);
        if (losesFocus && arrow->isEnabled()) {
            arrow->setFocus();
        }
    }
}

Button* Stepper::makeArrow(const QString& face, const QString& name, int steps) {
    auto* arrow = new Button(face);
    arrow->setAccessibleName(name);
    arrow->setFixedWidth(kTouchSize);
    connect(arrow, &Button::clicked, this, [this, steps] { emit stepped(steps); });
    return arrow;
}

} // namespace orime
