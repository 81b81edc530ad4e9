#pragma once

#include <QByteArray>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// A PNG in the proportions that chat programs show whole, with the target and its code: in print, as a QR
/// code, and in the file's own text, from which readCard() takes it.
QByteArray shareCardOf(const Puzzle& puzzle);

} // namespace orime
