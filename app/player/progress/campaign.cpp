#include "app/player/progress/campaign.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "app/player/profile/profile.h"
#include "generator/content/levels.h"

namespace orime {
namespace {

Campaign::Stars bestStars(Mode mode, const Profile& profile) {
    Campaign::Stars stars;
    for (const auto& chapter : levelKeysOf(mode)) {
        stars.emplace_back();
        for (const std::string& key : chapter) {
            stars.back().push_back(profile.wins().bestStars(key));
        }
    }
    return stars;
}

std::vector<int> cleanWinsOf(Mode mode, const Profile& profile) {
    const auto& keys = levelKeysOf(mode);
    std::vector<int> counts(keys.size());
    for (std::size_t chapter = 0; chapter < keys.size(); ++chapter) {
        for (std::size_t index = 0; index < keys[chapter].size(); ++index) {
            // By the level's own par, so that no later proof of a shared copy can lock a chapter again.
            const std::optional<BestWin> best = profile.wins().bestWin(keys[chapter][index]);
            if (best && best->clean && best->tries == chaptersOf(mode)[chapter].puzzles[index].par) {
                ++counts[chapter];
            }
        }
    }
    return counts;
}

} // namespace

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
