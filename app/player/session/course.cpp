#include "app/player/session/course.h"

#include <algorithm>

#include "app/player/progress/journey.h"
#include "app/player/progress/set_progress.h"
#include "app/player/records/daily.h"
#include "sync/client/client.h"

namespace orime {
namespace {

constexpr auto kPackSetting = "library/playing";

/// The pack's size if it lacks the puzzle.
std::size_t indexIn(const KeptPack& kept, const Puzzle& puzzle, const std::string& key) {
    // By identity first, since a pack may hold equal puzzles twice. A resumed one is known by its key alone.
    const auto same = std::ranges::find_if(
        kept.puzzles, [&](const KeptPuzzlePtr& each) { return each->puzzle.goal == puzzle.goal; });
    return same != kept.puzzles.end() ? same - kept.puzzles.begin()
                                      : kept.placeOf(key).value_or(kept.puzzles.size());
}

PlaceInCourse placeInChapter(const LevelOrigin& level) {
    const auto at = [](int place) {
        return place >= 0 && place < std::ssize(Journey::levels())
                   ? std::optional(requestFor(Journey::levels()[place]))
                   : std::nullopt;
    };
    return {.number = level.index + 1,
            .count = static_cast<int>(levelKeysOf(level.mode).at(level.chapter).size()),
            .previous = at(Journey::placeOf(level) - 1),
            .next = at(Journey::placeOf(level) + 1)};
}

} // namespace

Stretch stretchOf(const Puzzle& puzzle, const Profile& profile) {
    const int above = puzzle.par.value() - profile.wins().highestParWon(puzzle.goal->mode()).value_or(1);
    if (above <= 0) {
        return Stretch::Familiar;
    }
    return above == 1 ? Stretch::AStepUp : Stretch::WellAbove;
}

PlayRequest Course::beginPack(const KeptPack& kept, int index) {
    profile_.settings().set(kPackSetting, kept.id);
    return {kept.at(index), SharedOrigin{}};
}

void Course::prepareAfter(const PlayRequest& played) {
    practice_.cancel();
    if (std::holds_alternative<PracticeOrigin>(played.origin)) {
        practice_.prepare();
    } else if (const auto* level = std::get_if<LevelOrigin>(&played.origin)) {
        Journey::noteOpened(*level, profile_);
    }
}

void Course::next(const PlayRequest& played, QObject* context, const Receiver& receive) {
    if (std::holds_alternative<PracticeOrigin>(played.origin)) {
        practice_.take(context, receive);
    } else {
        receive(after(played));
    }
}

std::optional<PlayRequest> Course::after(const PlayRequest& played) const {
    if (const auto* level = std::get_if<LevelOrigin>(&played.origin)) {
        const std::optional<LevelOrigin> following = Journey(profile_).after(*level);
        return following ? std::optional(requestFor(*following)) : std::nullopt;
    }
    if (const auto* place = std::get_if<SetOrigin>(&played.origin)) {
        const client::GroupSet* set = client_.findSet(place->set);
        return set != nullptr ? SetProgress(profile_).unwonAfter(set->contents, place->puzzle) : std::nullopt;
    }
    return std::holds_alternative<SharedOrigin>(played.origin) ? nextInPack(played.puzzle) : std::nullopt;
}

std::optional<PlaceInCourse> Course::placeOf(const PlayRequest& played) const {
    if (const auto* level = std::get_if<LevelOrigin>(&played.origin)) {
        return placeInChapter(*level);
    }
    if (const auto* place = std::get_if<SetOrigin>(&played.origin)) {
        return placeInSet(*place);
    }
    return std::holds_alternative<SharedOrigin>(played.origin) ? placeInPack(played.puzzle) : std::nullopt;
}

std::optional<PlayRequest> Course::otherDaily(Mode played, Date today) const {
    for (const Mode mode : kModes) {
        if (mode != played && profile_.wins().dailyResult(today, mode).stars == 0) {
            return requestFor(DailyOrigin{mode, today});
        }
    }
    return std::nullopt;
}

std::optional<PlayRequest> Course::nextInPack(const Puzzle& puzzle) const {
    const std::optional<PlaceInCourse> standing = placeInPack(puzzle);
    return standing ? standing->next : std::nullopt;
}

std::optional<PlaceInCourse> Course::placeInSet(const SetOrigin& origin) const {
    const client::GroupSet* set = client_.findSet(origin.set);
    if (set == nullptr) {
        return std::nullopt;
    }
    const protocol::SetContents& contents = set->contents;
    return PlaceInCourse{origin.puzzle, static_cast<int>(contents.puzzles.size()),
                         requestFor(contents, origin.puzzle - 1), requestFor(contents, origin.puzzle + 1),
                         QString::fromStdString(contents.name)};
}

std::optional<PlaceInCourse> Course::placeInPack(const Puzzle& puzzle) const {
    std::vector<KeptPackPtr> packs;
    if (const KeptPackPtr latest = library_.find(profile_.settings().value(kPackSetting).toString())) {
        packs.push_back(latest);
    }
    std::ranges::copy_if(library_.packs(), std::back_inserter(packs), [](const KeptPackPtr& kept) {
        return kept->isImported() && !kept->isOpenedPuzzles();
    });

    const std::string key = keyOf(*puzzle.goal);
    for (const KeptPackPtr& kept : packs) {
        const KeptPuzzles& puzzles = kept->puzzles;
        if (const std::size_t place = indexIn(*kept, puzzle, key); place < puzzles.size()) {
            const auto at = [&](std::size_t index) {
                return index < puzzles.size() ? std::optional(PlayRequest{kept->at(index), SharedOrigin{}})
                                              : std::nullopt;
            };
            return PlaceInCourse{static_cast<int>(place) + 1, static_cast<int>(puzzles.size()),
                                 place > 0 ? at(place - 1) : std::nullopt, at(place + 1), kept->title()};
        }
    }
    return std::nullopt;
}

} // namespace orime
