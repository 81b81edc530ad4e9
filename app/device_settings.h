#pragma once

#include <QDir>
#include <QSettings>

namespace orime {

/// What belongs to this computer, whoever plays: the window's size and place, the text's size, and the sound.
class DeviceSettings : public QSettings {
public:
    static constexpr auto kWindow = "window";
    static constexpr auto kWindowZoom = "windowZoom"; ///< at which the window's place was measured

    explicit DeviceSettings(const QString& folder)
        : QSettings(QDir(folder).filePath("device.ini"), IniFormat) {}
};

} // namespace orime
