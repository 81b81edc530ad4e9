#include "app/player/session/course.h"

#include <algorithm>

#include "app/player/progress/campaign.h"

namespace orime {
namespace {

constexpr auto kPackSetting = "library/playing";

/// The pack's size if it lacks the puzzle.
std::size_t placeIn(const KeptPack& kept, const Puzzle& puzzle, const std::string& key) {
    // By identity first, since a pack may hold equal puzzles twice. A resumed one is known by its key alone.
    const std::vector<Puzzle>& puzzles = kept.pack.puzzles;
    const auto same = std::ranges::find(puzzles, puzzle.goal, &Puzzle::goal);
    return same != puzzles.end() ? same - puzzles.begin()
                                 : std::ranges::find(kept.keys, key) - kept.keys.begin();
}

} // namespace

PlayRequest Course::beginPack(const KeptPack& kept, int index) {
    profile_.setSetting(kPackSetting, kept.id);
    return {kept.pack.puzzles.at(index), SharedOrigin{}};
}

void Course::prepareAfter(const PlayRequest& played) {
    practice_.cancel();
    if (std::holds_alternative<PracticeOrigin>(played.origin)) {
        practice_.prepare();
    }
}

void Course::next(const PlayRequest& played, QObject* context, const Receiver& receive) {
    if (const auto* level = std::get_if<LevelOrigin>(&played.origin)) {
        const std::optional<LevelOrigin> following = Campaign(level->mode, profile_).after(*level);
        receive(following ? std::optional(requestFor(*following)) : std::nullopt);
    } else if (std::holds_alternative<PracticeOrigin>(played.origin)) {
        practice_.take(context, receive);
    } else if (std::holds_alternative<SharedOrigin>(played.origin)) {
        receive(nextInPack(played.puzzle));
    } else {
        receive(std::nullopt);
    }
}

std::optional<PlayRequest> Course::nextInPack(const Puzzle& puzzle) const {
    std::vector<KeptPackPtr> packs;
    if (const KeptPackPtr latest = library_.find(profile_.setting(kPackSetting).toString())) {
        packs.push_back(latest);
    }
    std::ranges::copy_if(library_.packs(), std::back_inserter(packs), &KeptPack::isImported);

    const std::string key = keyOf(*puzzle.goal);
    for (const KeptPackPtr& kept : packs) {
        const std::vector<Puzzle>& puzzles = kept->pack.puzzles;
        if (const std::size_t place = placeIn(*kept, puzzle, key); place < puzzles.size()) {
            return place + 1 < puzzles.size() ? std::optional(PlayRequest{puzzles[place + 1], SharedOrigin{}})
                                              : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace orime
