#pragma once

#include <exception>

#include <QString>

namespace orime {

/// What an error says, in the player's language. Paths, names of fields, quoted input and any other plain
/// text are passed on as they are.
QString causeOf(const std::exception& error);

} // namespace orime
