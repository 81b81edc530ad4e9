#include "app/player/profile/settings.h"

#include <utility>

#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"

namespace orime {

QVariant Settings::value(const QString& name, const QVariant& fallback) const {
    return valueIn(store_.memory().settings, name, fallback);
}

void Settings::set(const QString& name, const QVariant& value) {
    if (std::exchange(store_.memory().settings[name], value) != value) {
        store_.write([name, value](Database& database) { writeSetting(database, name, value); });
    }
}

void Settings::setPlayerName(const QString& name) {
    if (std::exchange(store_.memory().playerName, name) != name) {
        store_.write([name](Database& database) { writePlayerName(database, name); });
    }
}

} // namespace orime
