#include "app/player/progress/journey.h"

#include <algorithm>
#include <stdexcept>

#include <QFile>

#include "app/player/profile/profile.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

/// It holds a key, so that it follows a level that moves.
constexpr auto kPresentLevelSetting = "journey/level";

const std::string& keyOfLevel(const LevelOrigin& level) {
    return levelKeysOf(level.mode).at(level.chapter).at(level.index);
}

std::vector<ChapterId> readJourney() {
    QFile file(QStringLiteral(":/levels/journey.txt"));
    if (!file.open(QFile::ReadOnly)) {
        throw std::logic_error("the journey is not compiled in");
    }
    std::vector<ChapterId> chapters;
    while (!file.atEnd()) {
        const QByteArrayList words = file.readLine().simplified().split(' ');
        chapters.push_back({parseMode(words.front().toStdString()), words.back().toInt() - 1});
    }
    return chapters;
}

} // namespace

const std::vector<ChapterId>& Journey::chapters() {
    static const std::vector<ChapterId> all = readJourney();
    return all;
}

const std::vector<LevelOrigin>& Journey::levels() {
    static const auto all = [] {
        std::vector<LevelOrigin> inOrder;
        for (const auto [mode, chapter] : chapters()) {
            for (int index = 0; index < std::ssize(levelKeysOf(mode).at(chapter)); ++index) {
                inOrder.push_back({mode, chapter, index});
            }
        }
        return inOrder;
    }();
    return all;
}

int Journey::placeOf(ChapterId chapter) {
    return static_cast<int>(std::ranges::find(chapters(), chapter) - chapters().begin());
}

int Journey::placeOf(const LevelOrigin& level) {
    return static_cast<int>(std::ranges::find(levels(), level) - levels().begin());
}

void Journey::noteOpened(const LevelOrigin& level, Profile& profile) {
    profile.settings().set(kPresentLevelSetting, QString::fromStdString(keyOfLevel(level)));
}

LevelOrigin Journey::present() const {
    const std::string key = profile_.settings().value(kPresentLevelSetting).toString().toStdString();
    if (const auto opened = std::ranges::find(levels(), key, keyOfLevel); opened != levels().end()) {
        return *opened;
    }
    const auto furthest = std::find_if(levels().rbegin(), levels().rend(),
                                       [this](const LevelOrigin& level) { return starsOf(level) > 0; });
    return furthest != levels().rend() ? *furthest : levels().front();
}

std::optional<LevelOrigin> Journey::after(const LevelOrigin& level) const {
    const LevelOrigin& following = levels()[(placeOf(level) + 1) % levels().size()];
    if (ChapterId::of(following) == ChapterId::of(level)) {
        return following;
    }
    if (const std::optional<LevelOrigin> unwon = unwonFrom(following); unwon && unwon != level) {
        return unwon;
    }
    return level == levels().back() ? std::nullopt : std::optional(following);
}

std::optional<LevelOrigin> Journey::unwonFrom(const LevelOrigin& level) const {
    const std::size_t start = placeOf(level);
    for (std::size_t step = 0; step < levels().size(); ++step) {
        if (const LevelOrigin& each = levels()[(start + step) % levels().size()]; starsOf(each) == 0) {
            return each;
        }
    }
    return std::nullopt;
}

int Journey::starsOf(const LevelOrigin& level) const {
    return profile_.wins().bestStars(keyOfLevel(level));
}

} // namespace orime
