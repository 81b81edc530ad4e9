#pragma once

#include <QPointer>

#include "app/device_settings.h"
#include "app/platform/desktop.h"
#include "app/router.h"

namespace orime {

class Dialog;

/// The game's one window: its size, its keys, and what is dropped on it.
class MainWindow : public ScreenStack {
    Q_OBJECT

public:
    /// On a screen that has less room, the window can be as small as that room.
    static constexpr QSize kLeastSize{800, 450};
    /// What a screen of 1366 × 768 holds at 200%, less its bars. With larger text the window can be as small
    /// as this, and the text grows only as far as leaves the screen room for it.
    static constexpr QSize kLeastZoomedSize{640, 340};
    static constexpr QSize kFirstSize{1200, 760};

    /// Opens that player of the folder's roster. Nothing shows until the router is launched.
    MainWindow(const QString& folder, const RosterEntry& playing, const Clock& clock);

    Router& router() { return router_; }
    Preferences& preferences() { return preferences_; }

    /// As it looks, with any dialogs.
    QPixmap picture();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCommands();
    void restorePlace();
    void followScreens();
    void followZoom();
    void remakeAt(double zoom);
    void limitSize();
    void fitAt(const QRect& place);
    void putDialogsAway();
    void finishFirstFrame();

    DeviceSettings device_;
    DesktopWatcher desktop_;
    Preferences preferences_{device_, desktop_.look()};
    Router router_;
    double zoom_ = 1;
    QList<QPointer<Dialog>> waitingDialogs_; ///< to be shown after the first frame, the lowest first
    bool hasPainted_ = false;
    bool mayClose_ = false;
};

} // namespace orime
