#pragma once

#include <QString>

namespace orime {

/// Sends Qt's messages to a rotating file in the folder, and with `verbose` to the terminal too. A folder
/// that cannot be written is no reason not to play.
void startLogging(const QString& folder, bool verbose);

} // namespace orime
