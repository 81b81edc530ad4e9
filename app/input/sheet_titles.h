#pragma once

#include <QString>

#include "generator/puzzle/goal.h"
#include "geometry/sheet.h"

// What the player reads for a sheet, translated.
namespace orime {

/// Such as "Ribbon".
QString titleOf(Sheet sheet);

/// The title of the goal's sheet. It is empty for the square, which goes without saying.
QString otherSheetOf(const Goal& goal);

} // namespace orime
