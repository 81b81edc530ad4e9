#pragma once

#include <QString>

#include "generator/mode.h"

// What the player reads for a mode, translated.
namespace orime {

/// "Shape" or "Colour".
QString titleOf(Mode mode);

/// "Today’s shape" or "Today’s colours".
QString dailyTitleOf(Mode mode);

} // namespace orime
