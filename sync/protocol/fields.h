#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

// Reading JSON that came from elsewhere. Whatever is missing or of the wrong kind throws Problem, by name.
#include "game/move.h"

namespace orime::protocol {

/// Nesting is measured before anything is built.
nlohmann::json parseObject(std::string_view text);

/// Present, and not null.
bool has(const nlohmann::json& object, const char* name);

const nlohmann::json& objectAt(const nlohmann::json& object, const char* name);
const nlohmann::json& arrayAt(const nlohmann::json& object, const char* name);
const std::string& textAt(const nlohmann::json& object, const char* name);
bool flagAt(const nlohmann::json& object, const char* name);

/// A string, as plainName() gives it.
std::string nameAt(const nlohmann::json& object, const char* name);

/// A whole number of either sign.
int integerAt(const nlohmann::json& object, const char* name);

/// Whole numbers from 0.
int countAt(const nlohmann::json& object, const char* name);
std::int64_t largeCountAt(const nlohmann::json& object, const char* name);

/// A log of up to kMaxLogMoves. A move that cannot be read throws InputError.
Moves movesAt(const nlohmann::json& object, const char* name);
/// The reverse of movesAt().
nlohmann::json textsOf(const Moves& moves);

} // namespace orime::protocol
