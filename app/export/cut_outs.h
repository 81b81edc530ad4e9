#pragma once

#include "app/export/pages.h"

namespace orime {

/// That many squares to cut out, on leaves of their own. Each has its tinted front on one page, and its back
/// in the same place on the next, whichever edge the printer turns the leaf over. A stop leaves them
/// incomplete.
void printCutOuts(Pages& pages, int count, const std::stop_token& stop);

} // namespace orime
