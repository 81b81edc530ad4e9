#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "generator/puzzle.h"

namespace orime {

/// The puzzle itself, spelt out. A Shape puzzle must have a solution.
std::string shareCodeOf(const Puzzle& puzzle);

/// Reads a code or an `orime:` link. Throws InputError; one wrong, missing or extra symbol is a typo.
Puzzle parseShareCode(std::string_view code);

/// Whether the text is meant as a code or a link, though it may have a typo. No fold sequence is.
bool startsLikeShareCode(std::string_view text);

/// The puzzle of the first code inside a message; nothing if there is no code. Throws as parseShareCode does.
std::optional<Puzzle> findShareCode(std::string_view message);

} // namespace orime
