#include "app/ui/online/keep_fresh.h"

#include <QEvent>
#include <QTimer>

namespace orime {
namespace {

constexpr std::chrono::seconds kGroupPollInterval(20);

/// Runs while its widget shows, and first fires as that appears.
class WhileShown : public QTimer {
public:
    explicit WhileShown(QWidget& widget) : QTimer(&widget) {
        callOnTimeout(this, [this] { setInterval(kGroupPollInterval); });
        widget.installEventFilter(this);
        if (widget.isVisible()) {
            start(0);
        }
    }

    void hurry() {
        if (isActive()) {
            start(0);
        }
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            start(0);
        } else if (event->type() == QEvent::Hide) {
            stop();
        }
        return false;
    }
};

} // namespace

void keepFresh(QWidget& widget, const client::Joined& joined, const std::function<void()>& fetch) {
    auto* beat = new WhileShown(widget);
    beat->callOnTimeout(&joined.link, fetch);
    QObject::connect(&joined.link, &QObject::destroyed, beat, &QObject::deleteLater);
    QObject::connect(&joined.outbox, &client::Outbox::delivered, beat, [beat] { beat->hurry(); });
    QObject::connect(&joined.link, &client::Link::reconnected, beat, [beat] { beat->hurry(); });
}

} // namespace orime
