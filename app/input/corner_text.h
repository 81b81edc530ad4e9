#pragma once

#include <QString>

#include "geometry/figure/figure.h"

namespace orime {

/// "0,0 8,0 4,6.5"
QString textOfCorners(const Ring& corners);

/// The reverse. Spaces, brackets, semicolons and line breaks may lie between the numbers, and a pasted dash
/// is a minus. Throws InputError, naming the corner that is wrong.
Ring parseCorners(const QString& text);

} // namespace orime
