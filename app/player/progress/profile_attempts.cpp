// The part of Profile that follows an attempt from its first move to its win.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/player/progress/campaign.h"
#include "app/player/progress/daily.h"
#include "app/player/progress/profile.h"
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
    if (traitsOf(goal.mode()).surface != Surface::Guide) {
        throw InputError("this mode has no ghost");
    }
    Ghost::replay(goal, notes.ghost);
}

Origin originOf(const AttemptId& id) {
    if (id.kind == AttemptId::Kind::Daily) {
        return DailyOrigin{id.mode, id.daily};
    }
    if (id.kind == AttemptId::Kind::Practice) {
        return PracticeOrigin{};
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
    return PlayRequest{{goal, saved.solution, saved.par, saved.name}, originOf(id)};
}

void write(Store& store, const AttemptId& id, const OpenAttempt& saved) {
    store.write([id, saved](Database& database) {
        if (saved.hasWork()) {
            writeOpenAttempt(database, id, saved);
        } else {
            eraseOpenAttempt(database, id);
        }
    });
}

} // namespace

Attempt Profile::begin(const PlayRequest& request) {
    const AttemptId id = AttemptId::of(request);
    if (id.kind == AttemptId::Kind::Practice) {
        askIfRated(id);
    }
    if (isOpen(request)) {
        const OpenAttempt& saved = summary_->open.at(id);
        try {
            checkNotes(*request.puzzle.goal, saved.notes);
            return Attempt::replay(request.puzzle.goal, saved.moves, saved.carriedHints);
        } catch (const InputError& error) {
            setAside(id, error.what());
        }
    }
    return Attempt(request.puzzle.goal, openAfresh(id, request).carriedHints);
}

void Profile::save(const PlayRequest& request, const Attempt& attempt) {
    const AttemptId id = AttemptId::of(request);
    write(*store_, id, update(id, request, attempt));
    if (id.kind == AttemptId::Kind::Practice || id.kind == AttemptId::Kind::Ranked) {
        dropEarlierDeals(id);
    }
    emit progressChanged();
}

Notes Profile::notesOf(const PlayRequest& request) const {
    const auto saved = summary_->open.find(AttemptId::of(request));
    return saved == summary_->open.end() ? Notes{} : saved->second.notes;
}

void Profile::saveNotes(const PlayRequest& request, const Attempt& attempt, const Notes& notes) {
    if (!attempt.solved()) {
        update(AttemptId::of(request), request, attempt).notes = notes;
        save(request, attempt);
    }
}

Result Profile::finish(const PlayRequest& request, const Attempt& attempt, int par) {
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

    if (countsForRating(request)) {
        rate(request, par, outcomeOf(result.score, result.tries, par));
    }
    summary_->open.erase(id);
    summary_->add(win);
    store_->write([win](Database& database) { writeWin(database, win); });
    backUpSoon();
    emit progressChanged();
    if (result.counted) {
        emit dailyWon({id.daily, id.mode, win.log});
    }
    return result;
}

void Profile::correctPar(const PlayRequest& request, int provenPar) {
    const std::string key = keyOf(*request.puzzle.goal);
    if (summary_->lowerPar(key, provenPar)) {
        store_->write([key, provenPar](Database& database) { writeLowerPar(database, key, provenPar); });
        emit progressChanged();
    }
}

int Profile::priceOfWatching(const PlayRequest& request, const Attempt& attempt) const {
    const AttemptId id = AttemptId::of(request);
    if (summary_->hasAllStars(id.key)) {
        return 0;
    }
    if (attempt.solved()) {
        return shortOfWatching(hintsToday(id.key));
    }
    const auto saved = summary_->open.find(id);
    return shortOfWatching(
        std::max(attempt.hints(), saved == summary_->open.end() ? 0 : hintsIn(saved->second)));
}

void Profile::noteSolutionWatched(const Goal& goal) {
    const std::string key = keyOf(goal);
    if (summary_->hasAllStars(key)) {
        return;
    }
    chargeHints(key, shortOfWatching(hintsToday(key)));
    for (auto& [id, saved] : summary_->open) {
        if (id.key == key) {
            saved.carriedHints += shortOfWatching(hintsIn(saved));
            write(*store_, id, saved);
        }
    }
}

std::optional<PlayRequest> Profile::newestOpen() {
    return newestOpenOf([](const AttemptId& id) { return id.kind != AttemptId::Kind::Ranked; });
}

std::optional<PlayRequest> Profile::newestOpenOf(const std::function<bool(const AttemptId&)>& isWanted) {
    std::multimap<std::int64_t, AttemptId, std::greater<>> newestFirst;
    for (const auto& [id, saved] : summary_->open) {
        if (saved.hasWork() && isWanted(id)) {
            newestFirst.emplace(saved.movedAt, id);
        }
    }
    for (const auto& [movedAt, id] : newestFirst) {
        try {
            if (auto request = requestOf(id, summary_->open.at(id))) {
                return request;
            }
        } catch (const InputError& error) {
            setAside(id, error.what());
        }
    }
    return std::nullopt;
}

bool Profile::isOpen(const PlayRequest& request) const {
    const auto saved = summary_->open.find(AttemptId::of(request));
    return saved != summary_->open.end() && saved->second.hasWork();
}

OpenAttempt& Profile::update(const AttemptId& id, const PlayRequest& request, const Attempt& attempt) {
    OpenAttempt& saved = summary_->open.contains(id) ? summary_->open.at(id) : openAfresh(id, request);
    if (const int taken = hintsIn(attempt.moves()) - hintsIn(saved.moves); taken > 0) {
        chargeHints(id.key, taken);
    }
    saved.movedAt = nextMoment();
    saved.solution = request.puzzle.solution;
    saved.par = request.puzzle.par;
    saved.carriedHints = std::max(saved.carriedHints, attempt.carriedHints());
    saved.moves = attempt.moves();
    return saved;
}

OpenAttempt& Profile::openAfresh(const AttemptId& id, const PlayRequest& request) {
    return summary_->open[id] = {.goal = request.puzzle.goal->encode().dump(),
                                 .name = request.puzzle.name,
                                 .begun = clock_.today(),
                                 .carriedHints = hintsToday(id.key)};
}

void Profile::dropEarlierDeals(const AttemptId& id) {
    std::erase_if(summary_->open, [&](const auto& open) {
        const AttemptId& other = open.first;
        const bool passedOver = other.kind == id.kind && other.mode == id.mode && other != id;
        if (passedOver) {
            store_->write([other](Database& database) { eraseOpenAttempt(database, other); });
        }
        return passedOver;
    });
}

/// The present time, but later than every other move's even if the clock has been put back.
std::int64_t Profile::nextMoment() {
    return summary_->latest = std::max<std::int64_t>(clock_.now().toMSecsSinceEpoch(), summary_->latest + 1);
}

int Profile::hintsToday(const std::string& key) const {
    const auto taken = summary_->hints.find({clock_.today(), key});
    return taken == summary_->hints.end() ? 0 : taken->second;
}

void Profile::chargeHints(const std::string& key, int count) {
    const Date today = clock_.today();
    const int total = summary_->hints[{today, key}] += count;
    store_->write([today, key, total](Database& database) { writeHints(database, today, key, total); });
}

void Profile::setAside(const AttemptId& id, const std::string& cause) {
    summary_->open.erase(id);
    store_->write([id, cause](Database& database) { setAsideOpenAttempt(database, id, cause); });
    // Later, since a screen that is still being built may be what asked.
    QMetaObject::invokeMethod(this, [this] { emit noticed(Store::badRowsNotice(1)); }, Qt::QueuedConnection);
}

} // namespace orime
