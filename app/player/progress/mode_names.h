#pragma once

#include <QString>

#include "generator/puzzle/mode.h"

// What the player reads for a mode, translated.
namespace orime {

/// Such as "Shape".
QString titleOf(Mode mode);

/// Such as "Today’s shape".
QString dailyTitleOf(Mode mode);

} // namespace orime
