#include "app/ui/common/speech.h"

#include <chrono>
#include <utility>

#include <QAccessibleWidget>
#include <QApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>
#include <QWindow>

namespace orime {
namespace {

constexpr std::chrono::seconds kTimeToRead{5};

/// Qt has announcements only from 6.8, so this is a notification that is too small to see. Each of Qt's
/// bridges passes on one of its two events, and drops the other: on Linux that it appears, and on Windows
/// that its value is a new string, of which Qt 6.4 makes a notification of UI Automation.
class Announcement : public QWidget {
public:
    Announcement(const QString& text, QWidget* window) : QWidget(window) {
        setAccessibleName(text);
        setFixedSize(1, 1);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        QTimer::singleShot(kTimeToRead, this, &QObject::deleteLater);
    }

    /// A screen reader drops what it was saying when the focus moves, as it does when a window opens or
    /// closes.
    void showOnceFocused() {
        const QWidget* active = QApplication::activeWindow();
        if (active != nullptr && active->isVisible()) {
            show();
            QAccessibleValueChangeEvent change(this, accessibleName());
            QAccessible::updateAccessibility(&change);
        } else {
            connect(qApp, &QGuiApplication::focusWindowChanged, this, &Announcement::showOnceFocused,
                    static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        }
    }
};

QAccessibleInterface* describeAsNotification(const QString& /*className*/, QObject* object) {
    auto* announcement = dynamic_cast<Announcement*>(object);
    return announcement != nullptr ? new QAccessibleWidget(announcement, QAccessible::Notification) : nullptr;
}

/// Qt finds a screen reader only some time after the start, so the latest message waits for one.
class UnheardMessage : public QAccessible::ActivationObserver {
public:
    UnheardMessage() { QAccessible::installActivationObserver(this); }
    ~UnheardMessage() override { QAccessible::removeActivationObserver(this); }

    void keep(QWidget* source, const QString& text) {
        source_ = source;
        text_ = text;
        stale_.setRemainingTime(kTimeToRead);
    }

    void accessibilityActiveChanged(bool isActive) override {
        if (isActive && source_ && !stale_.hasExpired()) {
            announce(std::exchange(source_, nullptr), text_);
        }
    }

private:
    QPointer<QWidget> source_;
    QString text_;
    QDeadlineTimer stale_;
};

} // namespace

void announce(QWidget* source, const QString& text) {
    if (text.isEmpty()) {
        return;
    }
    if (!QAccessible::isActive()) {
        static UnheardMessage unheard;
        unheard.keep(source, text);
        return;
    }
    QAccessible::installFactory(describeAsNotification); // Qt keeps it only once
    QTimer::singleShot(0, source, [source, text] {
        if (source->isVisible()) {
            (new Announcement(text, source->window()))->showOnceFocused();
        }
    });
}

} // namespace orime
