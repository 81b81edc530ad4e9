#include "app/player/progress/set_progress.h"

#include "generator/formats/share_code.h"
#include "geometry/input_error.h"

namespace orime {

std::optional<PlayRequest> requestFor(const protocol::SetContents& set, int puzzle) {
    if (puzzle < 1 || puzzle > std::ssize(set.puzzles)) {
        return std::nullopt;
    }
    try {
        PlayRequest request{parseShareCode(set.puzzles[puzzle - 1].code), SetOrigin{set.id, puzzle}};
        request.puzzle.name = set.puzzles[puzzle - 1].name;
        return request;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

const SetLog* SetProgress::logAt(const protocol::SetContents& set, int puzzle) const {
    const auto found = logs_.find({set.id, puzzle});
    return found != logs_.end() ? &found->second : nullptr;
}

bool SetProgress::isWon(const protocol::SetContents& set, int puzzle) const {
    const SetLog* log = logAt(set, puzzle);
    return log != nullptr && log->result;
}

int SetProgress::winsIn(const protocol::SetContents& set) const {
    int wins = 0;
    for (int puzzle = 1; puzzle <= std::ssize(set.puzzles); ++puzzle) {
        wins += isWon(set, puzzle) ? 1 : 0;
    }
    return wins;
}

bool SetProgress::isBegun(const protocol::SetContents& set) const {
    const auto first = logs_.lower_bound({set.id});
    return first != logs_.end() && first->first.set == set.id;
}

bool SetProgress::isWaiting(const protocol::SetContents& set, Date today) const {
    return (!set.due || today <= *set.due + kGrace) && !isFinished(set);
}

bool SetProgress::isOverdue(const protocol::SetContents& set, Date today) const {
    return set.due && *set.due < today && !isFinished(set);
}

std::optional<PlayRequest> SetProgress::unwonAfter(const protocol::SetContents& set, int puzzle) const {
    const int count = static_cast<int>(set.puzzles.size());
    for (int step = 0; step < count; ++step) {
        const int next = (puzzle + step) % count + 1;
        if (auto request = isWon(set, next) ? std::nullopt : requestFor(set, next)) {
            return request;
        }
    }
    return std::nullopt;
}

} // namespace orime
