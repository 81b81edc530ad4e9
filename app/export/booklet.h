#pragma once

#include <QByteArray>

#include "app/export/export.h"

namespace orime {

/// A PDF of the puzzles, then a sheet to cut out for each that folds in real paper, then the answers on pages
/// of their own. A stop leaves it incomplete.
QByteArray bookletOf(const Pack& pack, const ExportOptions& options);

} // namespace orime
