#pragma once

#include <string>

namespace orime::server {

/// Equal for two names that differ only in letter case, in the width or composition of a character, or in
/// characters that do not show. Empty if nothing in the name shows.
std::string foldedName(const std::string& name);

/// Whether it looks like the word with which the game marks a player's own row, in any of its languages.
bool passesForYou(const std::string& nickname);

} // namespace orime::server
