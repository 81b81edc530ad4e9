#include "app/ui/common/choice.h"

#include <QHBoxLayout>

namespace orime {

Choice::Choice(const QString& name, const QStringList& options, int current, Button::Kind kind,
               QWidget* parent)
    : QWidget(parent), group_(new QButtonGroup(this)) {
    setAccessibleName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (const QString& option : options) {
        auto* button = new Button(option, kind);
        button->setCheckable(true);
        button->setAccessibleDescription(name);
        group_->addButton(button, row->count());
        row->addWidget(button);
    }
    row->addStretch();
    setCurrent(current);
    connect(group_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            emit changed(index);
        }
    });
}

void Choice::setCurrent(int index) {
    if (QAbstractButton* button = group_->button(index)) {
        button->setChecked(true);
    }
}

} // namespace orime
