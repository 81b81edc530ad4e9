#pragma once

#include "app/device_settings.h"
#include "app/platform/desktop.h"
#include "app/router.h"

namespace orime {

/// The game's one window: its size, its keys, and what is dropped on it.
class MainWindow : public ScreenStack {
    Q_OBJECT

public:
    static constexpr QSize kLeastSize{800, 450};
    /// What a screen of 1366 × 768 holds at 200%, less its bars. With larger text the window can be as small
    /// as this.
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
    void followZoom();

    DeviceSettings device_;
    DesktopWatcher desktop_;
    Preferences preferences_{device_, desktop_.look()};
    Router router_;
    double zoom_ = 0; ///< none is in force yet
    bool hasPainted_ = false;
    bool mayClose_ = false;
};

} // namespace orime
