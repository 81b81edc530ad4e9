#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace orime {

/// A number that runs from one value to another. Everything that moves does so through this, so reduced
/// motion has one place to stop it: there, and while its widget is hidden, the number is at its end at once.
/// The widget repaints what it needs on valueChanged(), and after it has called run() or rest().
class Motion : public QVariantAnimation {
public:
    Motion(const QWidget* shownIn, QEasingCurve::Type curve);

    void run(double from, double to, int milliseconds);

    /// Stops, and takes that value.
    void rest(double value);

    double value() const { return value_; }
    bool isRunning() const { return state() == Running; }

protected:
    void updateCurrentValue(const QVariant& value) override;

private:
    const QWidget* shownIn_;
    double value_ = 0;
};

} // namespace orime
