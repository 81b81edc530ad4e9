#include "app/ui/common/controls/motion.h"

#include "app/render/theme.h"

namespace orime {

Motion::Motion(QWidget* repainted, QEasingCurve::Type curve) : repainted_(repainted) {
    setEasingCurve(curve);
}

void Motion::run(double from, double to, int milliseconds) {
    if (theme().reducedMotion || !repainted_->isVisible()) {
        rest(to);
        return;
    }
    rest(from);
    setDuration(milliseconds);
    setKeyValues({{0, from}, {1, to}});
    start();
}

void Motion::rest(double value) {
    stop();
    value_ = value;
    repainted_->update();
}

void Motion::updateCurrentValue(const QVariant& value) {
    if (isRunning()) {
        value_ = value.toDouble();
        repainted_->update();
    }
}

} // namespace orime
