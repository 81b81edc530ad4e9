#pragma once

#include <string>
#include <string_view>

namespace orime {

/// Pasted codes or folds, without what browsers, mail and chat programs and keyboards did to them on the way:
/// percent escapes are decoded, wide and styled letters become plain ones, and marks of quoting become
/// spaces. It is not for a path or a file's text.
std::string plainText(std::string_view pasted);

} // namespace orime
