#pragma once

#include <string>

namespace orime::server {

/// Equal for two names that differ only in letter case, in the width or composition of a character, or in
/// characters that do not show.
std::string foldedName(const std::string& name);

} // namespace orime::server
