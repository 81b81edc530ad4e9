#pragma once

#include <optional>

#include <QMouseEvent>
#include <QPointer>
#include <QWidget>

namespace orime {

/// Watches the pointer's presses in every window of the application.
///
/// A double click acts only on the widget on which it began. Its second click is dropped if the first has put
/// anything else under the pointer: another screen, a dialog, or what a dialog covered.
class ClickFilter : public QObject {
public:
    explicit ClickFilter(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void notePress(QWidget& window, const QMouseEvent& press);

    QPointer<QWidget> target_; ///< of the first click
    QPointF place_;
    std::optional<quint64> time_; ///< of the same
    bool isDropping_ = false;
};

} // namespace orime
