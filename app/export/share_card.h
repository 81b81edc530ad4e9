#pragma once

#include <QByteArray>

#include "generator/puzzle.h"

namespace orime {

/// A PNG with the target and its code, in the proportions that chat programs show whole.
QByteArray shareCardOf(const Puzzle& puzzle);

} // namespace orime
