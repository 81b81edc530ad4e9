#include "app/player/records/level_keys.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "generator/content/levels.h"

namespace orime {

const std::vector<std::vector<std::string>>& levelKeysOf(Mode mode) {
    static std::array<std::once_flag, kModes.size()> hashed;
    static std::array<std::vector<std::vector<std::string>>, kModes.size()> known;
    const auto place = static_cast<std::size_t>(mode);
    auto& keys = known.at(place);
    std::call_once(hashed.at(place), [&] {
        for (const Pack& chapter : chaptersOf(mode)) {
            keys.emplace_back();
            for (const Puzzle& level : chapter.puzzles) {
                keys.back().push_back(keyOf(*level.goal));
            }
        }
    });
    return keys;
}

void loadLevels() {
    for (const Mode mode : kModes) {
        levelKeysOf(mode);
    }
}

PlayRequest requestFor(const LevelOrigin& level) {
    return {chaptersOf(level.mode).at(level.chapter).puzzles.at(level.index), level};
}

std::optional<LevelOrigin> findLevel(Mode mode, const std::string& key) {
    const auto& keys = levelKeysOf(mode);
    for (int chapter = 0; chapter < std::ssize(keys); ++chapter) {
        if (const auto found = std::ranges::find(keys[chapter], key); found != keys[chapter].end()) {
            return LevelOrigin{mode, chapter, static_cast<int>(found - keys[chapter].begin())};
        }
    }
    return std::nullopt;
}

} // namespace orime
