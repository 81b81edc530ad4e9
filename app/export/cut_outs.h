#pragma once

#include <span>

#include "app/export/pages.h"
#include "geometry/sheet.h"

namespace orime {

/// The sheets to cut out, on leaves of their own. Each has its tinted front on one page, and its back
/// in the same place on the next, whichever edge the printer turns the leaf over. A stop leaves them
/// incomplete.
void printCutOuts(Pages& pages, std::span<const Sheet> sheets, const std::stop_token& stop);

} // namespace orime
