#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// The puzzle itself, spelt out. A Shape puzzle must have a solution.
std::string shareCodeOf(const Puzzle& puzzle);

/// Reads a code or an `orime:` link. Throws InputError; one wrong, missing or extra symbol is a typo.
Puzzle parseShareCode(std::string_view code);

/// Whether the text is meant as a code or a link, though it may have a typo. No fold sequence is.
bool startsLikeShareCode(std::string_view text);

/// The puzzle of the first code inside a message; nothing if there is no code. Throws as parseShareCode does.
std::optional<Puzzle> findShareCode(std::string_view message);

struct FoundCodes {
    std::vector<Puzzle> puzzles; ///< in the message's order, each once
    int unread = 0;              ///< codes that have a typo, or need a newer version
};

/// Every code inside a message. If there are some and none can be read, it throws as parseShareCode does.
FoundCodes findShareCodes(std::string_view message);

} // namespace orime
