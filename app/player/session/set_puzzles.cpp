#include "app/player/session/set_puzzles.h"

#include "app/player/progress/set_progress.h"

namespace orime {

SetPuzzles::SetPuzzles(const protocol::SetContents& set) {
    for (const protocol::SetPuzzle& given : set.puzzles) {
        const std::optional<PlayRequest> request = requestFor(set, size() + 1);
        puzzles_.push_back(request ? std::optional(request->puzzle) : std::nullopt);
        titles_ << QString::number(size()) +
                       QString::fromStdString(given.name.empty() ? "" : " · " + given.name);
    }
    proveFrom(0);
}

QString SetPuzzles::parTextAt(int place) const {
    const std::optional<Puzzle>& puzzle = at(place);
    if (!puzzle) {
        return {};
    }
    return (puzzle->par ? tr("par %L1") : tr("best known %L1")).arg(puzzle->solution.value().size());
}

int SetPuzzles::starsOf(const std::optional<protocol::SetResult>& result, int place) const {
    if (!result || !result->isSolved) {
        return 0;
    }
    // With no par at all, a win is sure of one star only.
    return at(place) ? result->score.stars(static_cast<int>(at(place)->solution.value().size())) : 1;
}

int SetPuzzles::starsOf(const protocol::SetTable::Member& member) const {
    int stars = 0;
    for (int place = 0; place < size(); ++place) {
        stars += starsOf(member.resultAt(place), place);
    }
    return stars;
}

void SetPuzzles::proveFrom(int place) {
    while (place < size() && !at(place)) {
        ++place;
    }
    if (place == size()) {
        return;
    }
    search_.run(*at(place), [this, place](const Verdict& verdict) {
        puzzles_[place]->solution = verdict.shortest;
        puzzles_[place]->par = verdict.isProven ? std::optional(verdict.folds()) : std::nullopt;
        proveFrom(place + 1);
        emit changed();
    });
}

} // namespace orime
