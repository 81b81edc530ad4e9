#pragma once

#include <string>

namespace orime::server {

/// Such as "Gentle Crane 42". Each earlier try that met a taken alias makes the number longer.
std::string randomAlias(int earlierTries);

/// An alias as it is stored, from one typed in any case and spacing.
std::string tidyAlias(const std::string& typed);

} // namespace orime::server
