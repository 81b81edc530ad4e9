#include "app/ui/common/click_filter.h"

#include <utility>

#include <QApplication>
#include <QStyleHints>
#include <QWindow>

#include "app/ui/common/controls/focus_ring.h"

namespace orime {
namespace {

/// How far a finger or a mouse may stray between the clicks of a double one.
constexpr double kDoubleClickReach = 12;

QWidget* widgetShownBy(const QObject& window) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (widget->windowHandle() == &window) {
            return widget;
        }
    }
    return nullptr;
}

} // namespace

ClickFilter::ClickFilter(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool ClickFilter::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWindowType()) {
        return false;
    }
    switch (event->type()) {
        case QEvent::MouseButtonPress:
            if (QWidget* window = widgetShownBy(*watched)) {
                notePress(*window, *static_cast<QMouseEvent*>(event));
            }
            return isDropping_;
        case QEvent::MouseButtonDblClick: // it follows the press
            return isDropping_;
        case QEvent::MouseButtonRelease:
            return std::exchange(isDropping_, false);
        default:
            return false;
    }
}

void ClickFilter::notePress(QWidget& window, const QMouseEvent& press) {
    notePointerUse(window);
    if (press.button() != Qt::LeftButton) {
        isDropping_ = false;
        return;
    }
    const auto interval = static_cast<quint64>(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    const bool isSecond = time_ && press.timestamp() - *time_ < interval &&
                          QLineF(place_, press.globalPosition()).length() <= kDoubleClickReach;
    QWidget* target = window.childAt(press.position().toPoint());
    isDropping_ = isSecond && (target != target_ || target == nullptr);
    if (!isDropping_) {
        target_ = target;
        place_ = press.globalPosition();
        time_ = press.timestamp();
    }
}

} // namespace orime
