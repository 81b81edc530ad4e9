#pragma once

#include <QByteArray>

#include "app/export/export.h"

namespace orime {

/// A PDF of the puzzles, of their answers, or of both. The answers, and any sheets to cut out, each begin a
/// leaf. A stop leaves it incomplete.
QByteArray bookletOf(const Pack& pack, const ExportOptions& options);

} // namespace orime
