#include "app/ui/common/controls/motion.h"

#include "app/render/theme.h"

namespace orime {

Motion::Motion(const QWidget* shownIn, QEasingCurve::Type curve) : shownIn_(shownIn) {
    setEasingCurve(curve);
}

void Motion::run(double from, double to, int milliseconds) {
    if (theme().reducedMotion || !shownIn_->isVisible()) {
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
}

void Motion::updateCurrentValue(const QVariant& value) {
    if (isRunning()) {
        value_ = value.toDouble();
    }
}

} // namespace orime
