#include "app/player/progress/campaign.h"

#include <algorithm>
#include <numeric>

#include "app/player/profile/profile.h"

namespace orime {

Campaign::Campaign(Mode mode, const Profile& profile) {
    for (const auto& chapter : levelKeysOf(mode)) {
        stars_.emplace_back();
        for (const std::string& key : chapter) {
            stars_.back().push_back(profile.wins().bestStars(key));
        }
    }
}

int Campaign::winsIn(int chapter) const {
    return levelsIn(chapter) - static_cast<int>(std::ranges::count(stars_[chapter], 0));
}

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

std::vector<std::optional<Folds>> wonFoldsOf(Mode mode, int chapter, const Profile& profile) {
    std::vector<std::optional<Folds>> won;
    for (const std::string& key : levelKeysOf(mode).at(chapter)) {
        const std::optional<BestWin> best = profile.wins().bestWin(key);
        won.push_back(best ? std::optional(best->folds) : std::nullopt);
    }
    return won;
}

} // namespace orime
