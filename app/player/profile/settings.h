#pragma once

#include <QVariant>

namespace orime {

class Store;

/// What a player has chosen.
class Settings {
public:
    explicit Settings(Store& store) : store_(store) {}

    /// A value is a number, a bool, a QString or a QByteArray; read it back by QVariant's conversions.
    QVariant value(const QString& name, const QVariant& fallback = {}) const;
    void set(const QString& name, const QVariant& value);

    /// So that the profile's file, and each backup of it, says whose it is. No restore changes it.
    void setPlayerName(const QString& name);

private:
    Store& store_;
};

} // namespace orime
