#include "app/player/profile/practice.h"

#include <algorithm>

#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"

namespace orime {

Practice::Practice(Store& store, const Clock& clock) : store_(store), clock_(clock) {
    connect(&store, &Store::reloaded, this, [this] { wasRated_.clear(); });
}

Rating Practice::rating(Mode mode) const {
    const auto& games = store_.memory().games;
    return games.contains(mode) ? games.at(mode).back().after : Rating();
}

QFuture<std::vector<RatingPoint>> Practice::ratingHistory(Mode mode, int most) const {
    return store_.read<std::vector<RatingPoint>>(
        [mode, most](Reader& reader) { return reader.ratingHistory(mode, most); });
}

int Practice::level(Mode mode) const {
    if (rating(mode).games > 0) {
        return nearestPar(rating(mode));
    }
    return std::clamp(store_.memory().highestParWithAllStars(mode), kLeastRatedPar, kMostRatedPar);
}

std::vector<Result> Practice::recentWins(Mode mode) const {
    std::vector<Result> results;
    for (const Win& win : valueIn(store_.memory().recentPractice, mode)) {
        results.push_back(win.result);
    }
    return results;
}

QFuture<std::vector<std::string>> Practice::practised(Mode mode) const {
    return store_.read<std::vector<std::string>>([mode](Reader& reader) { return reader.practised(mode); });
}

void Practice::lookUp(const PlayRequest& request) {
    const AttemptId id = AttemptId::of(request);
    if (isRatedPractice(request) && !wasRated_.contains(id.key)) {
        wasRated_[id.key] =
            store_.read<bool>([id](Reader& reader) { return reader.isRated(id.mode, id.key); });
    }
}

std::optional<RatingChange> Practice::costOfGivingUp(const PlayRequest& request) {
    if (!counts(request)) {
        return std::nullopt;
    }
    const Rating before = rating(request.puzzle.goal->mode());
    return RatingChange{before.rounded(),
                        ratingAfterPractice(before, *request.puzzle.par, kGivenUp).rounded()};
}

void Practice::giveUp(const PlayRequest& request) {
    if (counts(request)) {
        rate(request, *request.puzzle.par, kGivenUp);
        emit store_.progressChanged();
    }
}

void Practice::noteSkipped(const PlayRequest& request) {
    if (!isRatedPractice(request)) { // a rated one is remembered by its game
        store_.write([goal = request.puzzle.goal, time = store_.memory().nextMoment(clock_)](
                         Database& database) { writeSkip(database, goal->mode(), goal->likeness(), time); });
    }
}

void Practice::noteWin(const PlayRequest& request, const Result& result) {
    if (counts(request)) {
        rate(request, result.par, outcomeOf(result.score, result.tries, result.par));
    }
}

bool Practice::counts(const PlayRequest& request) {
    const AttemptId id = AttemptId::of(request);
    if (!isRatedPractice(request) || !request.puzzle.par ||
        std::ranges::count(valueIn(store_.memory().games, id.mode), id.key, &PracticeGame::key) > 0) {
        return false;
    }
    lookUp(request);
    return !wasRated_.at(id.key).result();
}

void Practice::rate(const PlayRequest& request, int par, double outcome) {
    const Goal& goal = *request.puzzle.goal;
    const PracticeGame game{.mode = goal.mode(),
                            .key = keyOf(goal),
                            .likeness = goal.likeness(),
                            .day = clock_.today(),
                            .playedAt = store_.memory().nextMoment(clock_),
                            .par = par,
                            .outcome = outcome,
                            .after = ratingAfterPractice(rating(goal.mode()), par, outcome)};
    store_.memory().add(game);
    store_.writeAndBackUp([game](Database& database) { writeGame(database, game); });
}

} // namespace orime
