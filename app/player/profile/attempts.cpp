#include "app/player/profile/attempts.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/player/records/daily.h"
#include "app/player/records/level_keys.h"
#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"
#include "game/ghost.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

int hintsIn(const Moves& moves) {
    return static_cast<int>(std::ranges::count(moves, Move::hint()) +
                            std::ranges::count(moves, Move::lastHint()));
}

int hintsIn(const OpenAttempt& saved) {
    return saved.carriedHints + hintsIn(saved.moves);
}

int shortOfWatching(int hints) {
    return std::max(0, kHintsForWatching - hints);
}

/// Throws InputError if the ghost cannot be made.
void checkNotes(const Goal& goal, const Notes& notes) {
    if (notes.ghost.empty()) {
        return;
    }
    if (!traitsOf(goal.mode()).foldsToOutline()) {
        throw InputError("this mode has no ghost");
    }
    Ghost::replay(goal, notes.ghost);
}

Origin originOf(const AttemptId& id, const OpenAttempt& saved) {
    if (id.kind == AttemptId::Kind::Daily) {
        return DailyOrigin{id.mode, id.daily};
    }
    if (id.kind == AttemptId::Kind::Practice) {
        return PracticeOrigin{saved.isRated};
    }
    if (id.kind == AttemptId::Kind::Set) {
        return id.inSet;
    }
    return SharedOrigin{};
}

/// Nothing for a level that this version no longer has. Throws InputError if the record is not sound.
std::optional<PlayRequest> requestOf(const AttemptId& id, const OpenAttempt& saved) {
    const GoalPtr goal = decodeGoal(nlohmann::json::parse(saved.goal, nullptr, false));
    if (keyOf(*goal) != id.key || goal->mode() != id.mode) {
        throw InputError("the puzzle does not match its key");
    }
    if (saved.solution && !replay(*goal, *saved.solution)->solved()) {
        throw InputError("the solution misses its target");
    }
    Attempt::replay(goal, saved.moves);
    checkNotes(*goal, saved.notes);
    if (id.kind == AttemptId::Kind::Level) {
        const auto level = findLevel(id.mode, id.key);
        return level ? std::optional(requestFor(*level)) : std::nullopt;
    }
    return PlayRequest{{goal, saved.solution, saved.par, saved.name}, originOf(id, saved)};
}

/// Nothing if the record is not sound, or its level has gone.
std::optional<RecentAttempt> recentOf(const AttemptId& id, const OpenAttempt& closed) {
    try {
        const std::optional<PlayRequest> again = requestOf(id, closed);
        if (!again || !again->puzzle.solution) {
            return std::nullopt;
        }
        const Attempt attempt = Attempt::replay(again->puzzle.goal, closed.moves);
        const Score score{static_cast<int>(attempt.folds().size()), hintsIn(closed)};
        return RecentAttempt{*again, closed.moves, closed.begun,
                             attempt.solved() ? std::optional(score) : std::nullopt,
                             attempt.position().figure()};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

Attempt Attempts::begin(const PlayRequest& request) {
    const AttemptId id = AttemptId::of(request);
    practice_.lookUp(request);
    if (isOpen(request)) {
        const OpenAttempt& saved = store_.memory().open.at(id);
        try {
            checkNotes(*request.puzzle.goal, saved.notes);
            return Attempt::replay(request.puzzle.goal, saved.moves, saved.carriedHints);
        } catch (const InputError& error) {
            setAside(id, error.what());
        }
    }
    return Attempt(request.puzzle.goal, openAfresh(id, request).carriedHints);
}

bool Attempts::holds(const PlayRequest& request, const Attempt& attempt, const Notes& notes) const {
    const auto found = store_.memory().open.find(AttemptId::of(request));
    if (found == store_.memory().open.end()) {
        return false;
    }
    const OpenAttempt& saved = found->second;
    return saved.moves == attempt.moves() && saved.carriedHints == attempt.carriedHints() &&
           saved.notes == notes;
}

bool Attempts::wasBegunToday(const PlayRequest& request) const {
    return valueIn(store_.memory().open, AttemptId::of(request)).begun == clock_.today();
}

void Attempts::noteDealt(const PlayRequest& request) {
    if (isRatedPractice(request)) {
        save(request, begin(request));
    }
}

void Attempts::save(const PlayRequest& request, const Attempt& attempt) {
    const AttemptId id = AttemptId::of(request);
    keep(id, update(id, request, attempt));
    if (id.kind == AttemptId::Kind::Practice || id.kind == AttemptId::Kind::Ranked) {
        dropUnratedDealsBut(id);
    }
    emit store_.progressChanged();
}

Notes Attempts::notesOf(const PlayRequest& request) const {
    const auto saved = store_.memory().open.find(AttemptId::of(request));
    return saved == store_.memory().open.end() ? Notes{} : saved->second.notes;
}

void Attempts::saveNotes(const PlayRequest& request, const Attempt& attempt, const Notes& notes) {
    if (!attempt.solved()) {
        update(AttemptId::of(request), request, attempt).notes = notes;
        save(request, attempt);
    }
}

Result Attempts::finish(const PlayRequest& request, const Attempt& attempt, int par) {
    const AttemptId id = AttemptId::of(request);
    const OpenAttempt saved = update(id, request, attempt);
    // The solution may have been watched since the attempt was begun.
    Moves log = attempt.log();
    log.insert(log.begin(), saved.carriedHints - attempt.carriedHints(), Move::hint());
    const Date today = clock_.today();
    const Result result{
        .score = {static_cast<int>(attempt.folds().size()), hintsIn(saved)},
        .par = par,
        .counted = id.kind == AttemptId::Kind::Daily && dailyCounts(id.daily, saved.begun, today),
        .tries = triesOf(log)};
    const Win win{id, attempt.goal()->likeness(), saved.begun, today, log, result, saved.movedAt};

    practice_.noteWin(request, result);
    store_.memory().open.erase(id);
    store_.memory().add(win);
    OpenAttempt closed = saved;
    closed.solution = saved.solution.value_or(attempt.folds()); // a ranked puzzle comes with none
    keepAsRecent(id, closed);
    store_.writeAndBackUp([win](Database& database) { writeWin(database, win); });
    emit store_.progressChanged();
    if (result.counted) {
        emit dailyWon({id.daily, id.mode, win.log});
    } else if (id.kind == AttemptId::Kind::Set) {
        emit setPlayed(true);
    }
    return result;
}

void Attempts::skip(const PlayRequest& request) {
    practice_.giveUp(request);
    const AttemptId id = AttemptId::of(request);
    practice_.noteSkipped(request);
    if (const OpenAttempt saved = valueIn(store_.memory().open, id); triesOf(saved.moves) > 0) {
        keepAsRecent(id, saved);
    }
    store_.memory().open.erase(id);
    store_.write([id](Database& database) { eraseOpenAttempt(database, id); });
    emit store_.progressChanged();
}

int Attempts::priceOfWatching(const PlayRequest& request, const Attempt& attempt) const {
    const AttemptId id = AttemptId::of(request);
    if (store_.memory().hasAllStars(id.key)) {
        return 0;
    }
    if (attempt.solved()) {
        return shortOfWatching(hintsToday(id.key));
    }
    const auto saved = store_.memory().open.find(id);
    return shortOfWatching(
        std::max(attempt.hints(), saved == store_.memory().open.end() ? 0 : hintsIn(saved->second)));
}

void Attempts::noteSolutionWatched(const Goal& goal) {
    const std::string key = keyOf(goal);
    if (store_.memory().hasAllStars(key)) {
        return;
    }
    chargeHints(key, shortOfWatching(hintsToday(key)));
    for (auto& [id, saved] : store_.memory().open) {
        if (id.key == key) {
            saved.carriedHints += shortOfWatching(hintsIn(saved));
            keep(id, saved);
        }
    }
    emit store_.progressChanged();
}

std::optional<PlayRequest> Attempts::newestOpen() {
    return newestOpenOf(
        [](const AttemptId& id, const OpenAttempt& /*saved*/) { return id.kind != AttemptId::Kind::Ranked; });
}

std::optional<PlayRequest> Attempts::waitingPractice(Mode mode) {
    return newestOpenOf(
        [mode](const AttemptId& id, const OpenAttempt& saved) { return saved.isRated && id.mode == mode; });
}

std::optional<PlayRequest> Attempts::newestOpenOf(
    const std::function<bool(const AttemptId&, const OpenAttempt&)>& isWanted) {
    std::multimap<std::int64_t, AttemptId, std::greater<>> newestFirst;
    for (const auto& [id, saved] : store_.memory().open) {
        if (saved.isKept() && isWanted(id, saved)) {
            newestFirst.emplace(saved.movedAt, id);
        }
    }
    for (const auto& [movedAt, id] : newestFirst) {
        try {
            if (auto request = requestOf(id, store_.memory().open.at(id))) {
                return request;
            }
        } catch (const InputError& error) {
            setAside(id, error.what());
        }
    }
    return std::nullopt;
}

bool Attempts::isOpen(const PlayRequest& request) const {
    const auto saved = store_.memory().open.find(AttemptId::of(request));
    return saved != store_.memory().open.end() && saved->second.isKept();
}

SetLogs Attempts::setLogs() const {
    return store_.memory().setLogs();
}

bool Attempts::isOpen(const Goal& goal) const {
    return std::ranges::any_of(store_.memory().open, [key = keyOf(goal)](const auto& open) {
        return open.first.key == key && open.second.isKept();
    });
}

QFuture<std::vector<RecentAttempt>> Attempts::recent() const {
    return store_.read<std::vector<RecentAttempt>>([](Reader& reader) {
        std::vector<RecentAttempt> recent;
        for (const auto& [id, closed] : reader.closedAttempts(kMostRecent)) {
            if (std::optional<RecentAttempt> sound = recentOf(id, closed)) {
                recent.push_back(std::move(*sound));
            }
        }
        return recent;
    });
}

void Attempts::keepAsRecent(const AttemptId& id, OpenAttempt closed) {
    closed.begun = clock_.today();
    closed.notes = {};
    closed.isRated = false;
    store_.write([id, closed](Database& database) { writeClosedAttempt(database, id, closed, kMostRecent); });
}

OpenAttempt& Attempts::update(const AttemptId& id, const PlayRequest& request, const Attempt& attempt) {
    OpenAttempt& saved =
        store_.memory().open.contains(id) ? store_.memory().open.at(id) : openAfresh(id, request);
    if (const int taken = hintsIn(attempt.moves()) - hintsIn(saved.moves); taken > 0) {
        chargeHints(id.key, taken);
        for (auto& [otherId, other] : store_.memory().open) {
            if (otherId.key == id.key && otherId != id) {
                other.carriedHints += taken;
                keep(otherId, other);
            }
        }
    }
    saved.isRated = saved.isRated || isRatedPractice(request);
    saved.movedAt = store_.memory().nextMoment(clock_);
    saved.solution = request.puzzle.solution;
    saved.par = request.puzzle.par;
    saved.carriedHints = std::max(saved.carriedHints, attempt.carriedHints());
    saved.moves = attempt.moves();
    return saved;
}

OpenAttempt& Attempts::openAfresh(const AttemptId& id, const PlayRequest& request) {
    return store_.memory().open[id] = {.goal = request.puzzle.goal->encode().dump(),
                                       .solution = request.puzzle.solution,
                                       .par = request.puzzle.par,
                                       .name = request.puzzle.name,
                                       .begun = clock_.today(),
                                       .carriedHints = hintsToday(id.key),
                                       .isInSet = id.kind == AttemptId::Kind::Set};
}

void Attempts::keep(const AttemptId& id, const OpenAttempt& saved) {
    store_.write([id, saved](Database& database) {
        if (saved.isKept()) {
            writeOpenAttempt(database, id, saved);
        } else {
            eraseOpenAttempt(database, id);
        }
    });
    if (saved.isInSet) {
        emit setPlayed(false);
    }
}

void Attempts::dropUnratedDealsBut(const AttemptId& id) {
    std::erase_if(store_.memory().open, [&](const auto& open) {
        const AttemptId& other = open.first;
        const bool passedOver =
            other.kind == id.kind && other.mode == id.mode && other != id && !open.second.isRated;
        if (passedOver) {
            store_.write([other](Database& database) { eraseOpenAttempt(database, other); });
        }
        return passedOver;
    });
}

int Attempts::hintsToday(const std::string& key) const {
    return valueIn(store_.memory().hints, {clock_.today(), key});
}

void Attempts::chargeHints(const std::string& key, int count) {
    const Date today = clock_.today();
    const int total = store_.memory().hints[{today, key}] += count;
    store_.write([today, key, total](Database& database) { writeHints(database, today, key, total); });
}

void Attempts::setAside(const AttemptId& id, const std::string& cause) {
    store_.memory().open.erase(id);
    store_.setAside([id, cause](Database& database) { setAsideOpenAttempt(database, id, cause); });
}

} // namespace orime
