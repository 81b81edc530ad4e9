#include "app/platform/letter_keys.h"

#include <array>
#include <optional>
#include <string_view>

#include <QKeyEvent>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace orime {
namespace {

#ifdef Q_OS_WIN
constexpr quint32 kScanCodeOffset = 0;
#else
constexpr quint32 kScanCodeOffset = 8; // X11 and Wayland add this to the keyboard's own numbers
#endif

std::optional<int> usLetterAt(quint32 scanCode) {
    constexpr std::array<std::pair<quint32, std::string_view>, 3> kRows{
        {{16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM"}}};
    for (const auto& [first, letters] : kRows) {
        if (const quint32 place = scanCode - kScanCodeOffset - first; place < letters.size()) {
            return letters[place];
        }
    }
    return std::nullopt;
}

bool standsFor(int key, int letter) {
    if (letter == Qt::Key_Q && (key == Qt::Key_Slash || key == Qt::Key_Semicolon)) {
        return true; // what Hebrew and Greek have there
    }
    return key <= static_cast<int>(QChar::LastValidCodePoint) &&
           QChar::script(static_cast<char32_t>(key)) > QChar::Script_Latin;
}

} // namespace

bool LetterKeyFilter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWindowType()) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const std::optional<int> letter = usLetterAt(press->nativeScanCode());
    if (!letter || !standsFor(press->key(), *letter)) {
        return false;
    }
    // It enters anew as the platform's own, since only those are tried as shortcuts.
    QWindowSystemInterface::handleKeyEvent<QWindowSystemInterface::SynchronousDelivery>(
        static_cast<QWindow*>(watched), static_cast<ulong>(press->timestamp()), QEvent::KeyPress, *letter,
        press->modifiers(), press->text(), press->isAutoRepeat());
    return true;
}

} // namespace orime
