// The part of Profile that rates practice.

#include <algorithm>

#include "app/player/progress/practice.h"
#include "app/player/progress/profile.h"
#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"

namespace orime {

std::vector<Result> Profile::recentPractice(Mode mode) const {
    std::vector<Result> results;
    if (summary_->recentPractice.contains(mode)) {
        for (const Win& win : summary_->recentPractice.at(mode)) {
            results.push_back(win.result);
        }
    }
    return results;
}

QFuture<std::vector<std::string>> Profile::practised(Mode mode) const {
    return store_->read<std::vector<std::string>>([mode](Reader& reader) { return reader.practised(mode); });
}

Rating Profile::practiceRating(Mode mode) const {
    return summary_->games.contains(mode) ? summary_->games.at(mode).back().after : Rating();
}

QFuture<std::vector<RatingPoint>> Profile::ratingHistory(Mode mode, int most) const {
    return store_->read<std::vector<RatingPoint>>(
        [mode, most](Reader& reader) { return reader.ratingHistory(mode, most); });
}

std::optional<PlayRequest> Profile::openPractice(Mode mode) {
    return newestOpenOf(
        [mode](const AttemptId& id) { return id.kind == AttemptId::Kind::Practice && id.mode == mode; });
}

bool Profile::countsForRating(const PlayRequest& request) {
    const AttemptId id = AttemptId::of(request);
    const auto games = summary_->games.find(id.mode);
    const bool isInMemory =
        games != summary_->games.end() && std::ranges::count(games->second, id.key, &PracticeGame::key) > 0;
    return id.kind == AttemptId::Kind::Practice && request.puzzle.par && !isInMemory &&
           !askIfRated(id).result();
}

std::optional<RatingChange> Profile::costOfGivingUp(const PlayRequest& request) {
    if (!countsForRating(request)) {
        return std::nullopt;
    }
    const Rating before = practiceRating(request.puzzle.goal->mode());
    return RatingChange{before.rounded(),
                        ratingAfterPractice(before, *request.puzzle.par, kGivenUp).rounded()};
}

void Profile::giveUp(const PlayRequest& request) {
    if (countsForRating(request)) {
        rate(request, *request.puzzle.par, kGivenUp);
        backUpSoon();
        emit progressChanged();
    }
}

void Profile::skip(const PlayRequest& request) {
    giveUp(request);
    const AttemptId id = AttemptId::of(request);
    dropEarlierDeals(id);
    summary_->open.erase(id);
    store_->write([id](Database& database) { eraseOpenAttempt(database, id); });
    emit progressChanged();
}

QFuture<bool> Profile::askIfRated(const AttemptId& id) {
    if (!wasRated_.contains(id.key)) {
        wasRated_[id.key] =
            store_->read<bool>([id](Reader& reader) { return reader.isRated(id.mode, id.key); });
    }
    return wasRated_.at(id.key);
}

void Profile::rate(const PlayRequest& request, int par, double outcome) {
    const Goal& goal = *request.puzzle.goal;
    const PracticeGame game{.mode = goal.mode(),
                            .key = keyOf(goal),
                            .likeness = goal.likeness(),
                            .day = clock_.today(),
                            .playedAt = nextMoment(),
                            .par = par,
                            .outcome = outcome,
                            .after = ratingAfterPractice(practiceRating(goal.mode()), par, outcome)};
    summary_->add(game);
    store_->write([game](Database& database) { writeGame(database, game); });
}

} // namespace orime
