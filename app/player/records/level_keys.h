#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/player/records/play_request.h"

// The shipped levels, by the keys under which their results are stored.
namespace orime {

/// By chapter. They are hashed once, when the mode is first asked for.
const std::vector<std::vector<std::string>>& levelKeysOf(Mode mode);

/// Does now what the first use of the levels would, so that another thread can do it while the game starts.
void loadLevels();

/// The level must exist.
PlayRequest requestFor(const LevelOrigin& level);

/// Where the puzzle with this key stands among the levels of this version.
std::optional<LevelOrigin> findLevel(Mode mode, const std::string& key);

} // namespace orime
