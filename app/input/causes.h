#pragma once

#include <exception>

#include <QString>

namespace orime {

/// An error of the engine, in the player's language. The engine's own words stay English, since scripts read
/// them. Paths, names of fields, quoted input and all that is not known here are passed on as they are.
QString translatedCause(const QString& english);

inline QString causeOf(const std::exception& error) {
    return translatedCause(QString::fromUtf8(error.what()));
}

} // namespace orime
