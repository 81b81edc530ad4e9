#pragma once

#include <QAbstractNativeEventFilter>

#include "app/platform/desktop.h"

namespace orime {

/// Passes on Windows's theme, contrast and motion, in the portal's words, at the start and as they change.
class SettingsListener : public QObject, public QAbstractNativeEventFilter {
public:
    explicit SettingsListener(DesktopWatcher* watcher);

    bool nativeEventFilter(const QByteArray& type, void* message, qintptr* result) override;

private:
    void read();

    DesktopWatcher* watcher_;
};

} // namespace orime
