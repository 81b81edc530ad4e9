#pragma once

#include <QSettings>

#include "app/player/progress/profile.h"

namespace orime {

/// What belongs to this computer, whoever plays: the window's size and place, the text's size, and the sound.
class DeviceSettings : public QSettings {
public:
    static constexpr auto kWindow = "window";

    explicit DeviceSettings(const QString& folder);

    /// Version 1.0.0 kept these in the profile. They are taken from there while the device has none.
    void adoptFrom(const Profile& profile);
};

} // namespace orime
