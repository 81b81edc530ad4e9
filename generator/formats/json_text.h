#pragma once

#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace orime {

inline constexpr int kMaxJsonNesting = 32;

/// The objects or lists in a file that a person saved: one, or several after each other as in JSON Lines. It
/// may be UTF-8 or UTF-16, with or without a byte-order mark. Throws InputError, naming the line and column.
std::vector<nlohmann::json> parseJsonValues(std::string_view bytes);

} // namespace orime
