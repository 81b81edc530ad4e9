#pragma once

#include <QByteArray>

#include "app/export/export.h"

namespace orime {

/// A PDF of the puzzles and a sheet to cut out for each that folds in real paper, or of the answers, or of
/// both. Each of the three begins a leaf. A stop leaves it incomplete.
QByteArray bookletOf(const Pack& pack, const ExportOptions& options);

} // namespace orime
