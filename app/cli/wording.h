#pragma once

#include <cstddef>
#include <string>

#include "app/cli/console.h"
#include "generator/formats/puzzle_file.h"

namespace orime::cli {

/// "1 fold", "2 folds".
std::string counted(std::size_t count, const std::string& noun);

/// Names each puzzle of the file that was skipped, since its mode is unknown.
void tellOfSkipped(const std::string& file, const Pack& pack, Console& console);

} // namespace orime::cli
