#pragma once

#include <QWidget>

#include "app/ui/common/controls/motion.h"

namespace orime {

/// Scraps of paper thrown over a widget. It takes no input.
class Confetti : public QWidget {
public:
    explicit Confetti(QWidget* over);

    void burst();
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Motion seconds_{this, QEasingCurve::Linear};
};

} // namespace orime
