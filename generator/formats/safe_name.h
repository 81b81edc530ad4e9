#pragma once

#include <string>
#include <string_view>

namespace orime {

/// Unicode's categories Cc, Zl and Zp.
bool isControlOrSeparator(char32_t point);

/// The name on one line, safe to print beside other text. Each run of controls and white space of any kind
/// becomes one space, direction marks and bytes that are not UTF-8 are dropped, and both ends are trimmed.
std::string safeName(std::string_view name);

} // namespace orime
