#pragma once

#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/label.h"

namespace orime {

/// A text between two arrows, such as a day or a page.
class Stepper : public QWidget {
    Q_OBJECT

public:
    /// The arrows' names are for screen readers.
    Stepper(const QString& backName, const QString& onName);

    /// An arrow that can no longer be pressed hands the focus to the other.
    void showPlace(const QString& text, bool canGoBack, bool canGoOn);

signals:
    /// By -1 or 1.
    void stepped(int steps);

private:
    Button* makeArrow(const QString& face, const QString& name, int steps);

    Button* back_;
    Label* text_;
    Button* on_;
};

} // namespace orime
