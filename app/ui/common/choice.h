#pragma once

#include <QButtonGroup>
#include <QWidget>

#include "app/ui/common/button.h"

namespace orime {

/// One of a few options, side by side. Arrow keys move between them.
class Choice : public QWidget {
    Q_OBJECT

public:
    /// The name is for screen readers. Button::Kind::Tab makes tabs.
    Choice(const QString& name, const QStringList& options, int current,
           Button::Kind kind = Button::Kind::Plain, QWidget* parent = nullptr);

    int current() const { return group_->checkedId(); }
    void setCurrent(int index);

signals:
    void changed(int index);

private:
    QButtonGroup* group_;
};

} // namespace orime
