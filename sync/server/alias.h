#pragma once

#include <string>

namespace orime::server {

/// Such as "Gentle Crane 42". Each earlier try that met a taken alias makes the number longer.
std::string randomAlias(int earlierTries);

} // namespace orime::server
