#pragma once

#include <QKeyEvent>
#include <QObject>

namespace orime {

/// X11 repeats a held key as a release and a press at the same instant. Qt marks them as repeats only if both
/// have arrived when it reads the first, so now and then one passes for a new press. This drops those.
class HeldKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) {
            return QObject::eventFilter(watched, event);
        }
        auto* key = static_cast<QKeyEvent*>(event);
        const Stroke stroke{key->nativeScanCode(), key->timestamp()};
        if (type == QEvent::KeyRelease) {
            released_ = stroke;
            return false;
        }
        // While a screen reader runs, Qt sends each key on as a copy that has no time.
        const bool isMissedRepeat = key->nativeScanCode() != 0 && key->timestamp() != 0 &&
                                    !key->isAutoRepeat() && stroke == released_;
        if (isMissedRepeat) {
            key->accept(); // so that no shortcut takes it either
        }
        return isMissedRepeat;
    }

private:
    using Stroke = std::pair<quint32, quint64>;

    Stroke released_;
};

} // namespace orime
