#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace orime {

/// A number that runs from one value to another, and repaints a widget as it goes. Everything that moves does
/// so through this, so reduced motion has one place to stop it: there, the number is at its end at once.
class Motion : public QVariantAnimation {
public:
    explicit Motion(QWidget* repainted, QEasingCurve::Type curve = QEasingCurve::OutCubic);

    void run(double from, double to, int milliseconds);

    /// Stops, and takes that value.
    void rest(double value);

    double value() const { return value_; }
    bool isRunning() const { return state() == Running; }

protected:
    void updateCurrentValue(const QVariant& value) override;

private:
    QWidget* repainted_;
    double value_ = 0;
};

} // namespace orime
