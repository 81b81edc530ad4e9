#include "app/player/progress/campaign.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <numeric>
#include <utility>

#include "app/player/progress/profile.h"
#include "generator/content/levels.h"

namespace orime {
namespace {

using Keys = std::vector<std::vector<std::string>>;

/// By chapter; hashed once, when the mode is first asked for.
const Keys& keysOf(Mode mode) {
    static std::array<std::once_flag, kModes.size()> hashed;
    static std::array<Keys, kModes.size()> known;
    const auto place = static_cast<std::size_t>(mode);
    Keys& keys = known.at(place);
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

Campaign::Stars bestStars(Mode mode, const Profile& profile) {
    Campaign::Stars stars;
    for (const auto& chapter : keysOf(mode)) {
        stars.emplace_back();
        for (const std::string& key : chapter) {
            stars.back().push_back(profile.bestStars(key));
        }
    }
    return stars;
}

std::vector<int> cleanWinsOf(Mode mode, const Profile& profile) {
    const Keys& keys = keysOf(mode);
    std::vector<int> counts(keys.size());
    for (std::size_t chapter = 0; chapter < keys.size(); ++chapter) {
        for (std::size_t index = 0; index < keys[chapter].size(); ++index) {
            // By the level's own par, so that no later proof of a shared copy can lock a chapter again.
            const std::optional<BestWin> best = profile.bestWin(keys[chapter][index]);
            if (best && best->clean && best->tries == chaptersOf(mode)[chapter].puzzles[index].par) {
                ++counts[chapter];
            }
        }
    }
    return counts;
}

} // namespace

void loadLevels() {
    for (const Mode mode : kModes) {
        keysOf(mode);
    }
}

PlayRequest requestFor(const LevelOrigin& level) {
    return {chaptersOf(level.mode).at(level.chapter).puzzles.at(level.index), level};
}

std::optional<LevelOrigin> findLevel(Mode mode, const std::string& key) {
    const Keys& keys = keysOf(mode);
    for (int chapter = 0; chapter < std::ssize(keys); ++chapter) {
        if (const auto found = std::ranges::find(keys[chapter], key); found != keys[chapter].end()) {
            return LevelOrigin{mode, chapter, static_cast<int>(found - keys[chapter].begin())};
        }
    }
    return std::nullopt;
}

Campaign::Campaign(Mode mode, Stars stars, std::vector<int> cleanWins)
    : mode_(mode), stars_(std::move(stars)), cleanWins_(std::move(cleanWins)) {
    cleanWins_.resize(stars_.size());
}

Campaign::Campaign(Mode mode, const Profile& profile)
    : Campaign(mode, bestStars(mode, profile), cleanWinsOf(mode, profile)) {}

int Campaign::starsIn(int chapter) const {
    return std::reduce(stars_[chapter].begin(), stars_[chapter].end());
}

int Campaign::stars() const {
    int total = 0;
    for (int chapter = 0; chapter < chapters(); ++chapter) {
        total += starsIn(chapter);
    }
    return total;
}

int Campaign::mostStars() const {
    int total = 0;
    for (int chapter = 0; chapter < chapters(); ++chapter) {
        total += mostStarsIn(chapter);
    }
    return total;
}

int Campaign::winsToOpen(int chapter) const {
    if (chapter == 0 || cleanWins_[chapter - 1] >= kCleanWinsToOpen) {
        return 0;
    }
    const int half = (levelsIn(chapter - 1) + 1) / 2;
    return std::max(0, half - winsIn(chapter - 1));
}

int Campaign::cleanWinsToOpen(int chapter) const {
    return isOpen(chapter) ? 0 : kCleanWinsToOpen - cleanWins_[chapter - 1];
}

std::optional<LevelOrigin> Campaign::next() const {
    for (int chapter = chapters() - 1; chapter >= 0; --chapter) {
        for (int index = levelsIn(chapter) - 1; index >= 0 && isOpen(chapter); --index) {
            if (starsOf(chapter, index) > 0) {
                return after({mode_, chapter, index});
            }
        }
    }
    return firstUnwon();
}

std::optional<LevelOrigin> Campaign::after(const LevelOrigin& level) const {
    if (level.index + 1 < levelsIn(level.chapter)) {
        return LevelOrigin{mode_, level.chapter, level.index + 1};
    }
    if (level.chapter + 1 < chapters() && isOpen(level.chapter + 1)) {
        return LevelOrigin{mode_, level.chapter + 1, 0};
    }
    const auto unwon = firstUnwon();
    return unwon == level ? std::nullopt : unwon;
}

int Campaign::winsIn(int chapter) const {
    return levelsIn(chapter) - static_cast<int>(std::ranges::count(stars_[chapter], 0));
}

std::optional<LevelOrigin> Campaign::firstUnwon() const {
    for (int chapter = 0; chapter < chapters(); ++chapter) {
        const auto unwon = std::ranges::find(stars_[chapter], 0);
        if (isOpen(chapter) && unwon != stars_[chapter].end()) {
            return LevelOrigin{mode_, chapter, static_cast<int>(unwon - stars_[chapter].begin())};
        }
    }
    return std::nullopt;
}

} // namespace orime
