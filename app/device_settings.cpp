#include "app/device_settings.h"

#include <QDir>

#include "app/ui/common/preferences.h"

namespace orime {

DeviceSettings::DeviceSettings(const QString& folder)
    : QSettings(QDir(folder).filePath("device.ini"), IniFormat) {}

void DeviceSettings::adoptFrom(const Profile& profile) {
    for (const char* name : {kWindow, Preferences::kSound.name, Preferences::kVolume.name}) {
        if (const QVariant old = profile.setting(name); old.isValid() && !contains(name)) {
            setValue(name, old);
        }
    }
}

} // namespace orime
