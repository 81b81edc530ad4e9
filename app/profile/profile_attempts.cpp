// The part of Profile that follows an attempt from its first move to its win.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/profile/campaign.h"
#include "app/profile/daily.h"
#include "app/profile/profile.h"
#include "app/profile/storage/store.h"
#include "app/profile/storage/writing.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

int hintsIn(const Moves& moves) {
    return static_cast<int>(std::ranges::count(moves, Move::hint()));
}

Origin originOf(const Slot& slot) {
    if (slot.kind == Slot::Kind::Daily) {
        return DailyOrigin{slot.mode, slot.daily};
    }
    if (slot.kind == Slot::Kind::Practice) {
        return PracticeOrigin{};
    }
    return SharedOrigin{};
}

/// Nothing for a level that this version no longer has. Throws InputError if the record is not sound.
std::optional<PlayRequest> requestOf(const Slot& slot, const OpenAttempt& saved) {
    const GoalPtr goal = decodeGoal(nlohmann::json::parse(saved.goal, nullptr, false));
    if (keyOf(*goal) != slot.key || goal->mode() != slot.mode) {
        throw InputError("the puzzle does not match its key");
    }
    if (saved.solution && !replay(*goal, *saved.solution)->solved()) {
        throw InputError("the solution misses its target");
    }
    Attempt::replay(goal, saved.moves);
    if (slot.kind == Slot::Kind::Level) {
        const auto level = findLevel(slot.mode, slot.key);
        return level ? std::optional(requestFor(*level)) : std::nullopt;
    }
    return PlayRequest{{goal, saved.solution, saved.par, saved.name}, originOf(slot)};
}

void write(Store& store, const Slot& slot, const OpenAttempt& saved) {
    store.write([slot, saved](Database& database) { writeOpenAttempt(database, slot, saved); });
}

} // namespace

Attempt Profile::begin(const PlayRequest& request) {
    const Slot slot = Slot::of(request);
    if (isOpen(request)) {
        const OpenAttempt& saved = summary_->open.at(slot);
        try {
            return Attempt::replay(request.puzzle.goal, saved.moves, saved.carriedHints);
        } catch (const InputError& error) {
            setAside(slot, error.what());
        }
    }
    return Attempt(request.puzzle.goal, openAfresh(slot, request).carriedHints);
}

void Profile::save(const PlayRequest& request, const Attempt& attempt) {
    const Slot slot = Slot::of(request);
    write(*store_, slot, update(slot, request, attempt));
    if (slot.kind == Slot::Kind::Practice) {
        dropOtherPractice(slot);
    }
    emit progressChanged();
}

Result Profile::finish(const PlayRequest& request, const Attempt& attempt, int par) {
    const Slot slot = Slot::of(request);
    const Date begun = update(slot, request, attempt).begun;
    const Date today = clock_.today();
    const Result result{.score = {static_cast<int>(attempt.folds().size()), attempt.hints()},
                        .par = par,
                        .counted = slot.kind == Slot::Kind::Daily && dailyCounts(slot.daily, begun, today)};
    const Win win{slot, attempt.goal()->likeness(), begun, today, attempt.log(), result};

    summary_->add(win);
    store_->write([win](Database& database) { writeWin(database, win); });
    backUpSoon();
    emit progressChanged();
    if (result.counted) {
        emit dailyWon({slot.daily, slot.mode, win.log});
    }
    return result;
}

void Profile::noteSolutionWatched(const Goal& goal) {
    const std::string key = keyOf(goal);
    chargeHints(key, kHintsForWatching);
    for (auto& [slot, saved] : summary_->open) {
        if (slot.key == key && !saved.moves.empty()) {
            saved.carriedHints += kHintsForWatching;
            write(*store_, slot, saved);
        }
    }
}

std::optional<PlayRequest> Profile::newestOpen() {
    std::multimap<std::int64_t, Slot, std::greater<>> newestFirst;
    for (const auto& [slot, saved] : summary_->open) {
        if (!saved.moves.empty()) {
            newestFirst.emplace(saved.movedAt, slot);
        }
    }
    for (const auto& [movedAt, slot] : newestFirst) {
        try {
            if (auto request = requestOf(slot, summary_->open.at(slot))) {
                return request;
            }
        } catch (const InputError& error) {
            setAside(slot, error.what());
        }
    }
    return std::nullopt;
}

bool Profile::isOpen(const PlayRequest& request) const {
    const auto saved = summary_->open.find(Slot::of(request));
    return saved != summary_->open.end() && !saved->second.moves.empty();
}

OpenAttempt& Profile::update(const Slot& slot, const PlayRequest& request, const Attempt& attempt) {
    OpenAttempt& saved = summary_->open.contains(slot) ? summary_->open.at(slot) : openAfresh(slot, request);
    if (const int taken = hintsIn(attempt.moves()) - hintsIn(saved.moves); taken > 0) {
        chargeHints(slot.key, taken);
    }
    // The time of the move, but later than every other even if the clock has been put back.
    std::int64_t movedAt = clock_.now().toMSecsSinceEpoch();
    for (const auto& [otherSlot, other] : summary_->open) {
        movedAt = std::max(movedAt, other.movedAt + 1);
    }
    saved.movedAt = movedAt;
    saved.solution = request.puzzle.solution;
    saved.par = request.puzzle.par;
    saved.carriedHints = std::max(saved.carriedHints, attempt.carriedHints());
    saved.moves = attempt.moves();
    return saved;
}

OpenAttempt& Profile::openAfresh(const Slot& slot, const PlayRequest& request) {
    const Date today = clock_.today();
    const auto taken = summary_->hints.find({today, slot.key});
    return summary_->open[slot] = {.goal = request.puzzle.goal->encode().dump(),
                                   .name = request.puzzle.name,
                                   .begun = today,
                                   .carriedHints = taken == summary_->hints.end() ? 0 : taken->second};
}

void Profile::dropOtherPractice(const Slot& slot) {
    std::erase_if(summary_->open, [&](const auto& open) {
        const Slot& other = open.first;
        const bool passedOver = other.kind == slot.kind && other.mode == slot.mode && other != slot;
        if (passedOver) {
            store_->write([other](Database& database) { eraseOpenAttempt(database, other); });
        }
        return passedOver;
    });
}

void Profile::chargeHints(const std::string& key, int count) {
    const Date today = clock_.today();
    const int total = summary_->hints[{today, key}] += count;
    store_->write([today, key, total](Database& database) { writeHints(database, today, key, total); });
}

void Profile::setAside(const Slot& slot, const std::string& cause) {
    summary_->open.erase(slot);
    store_->write([slot, cause](Database& database) { setAsideOpenAttempt(database, slot, cause); });
    // Later, since a screen that is still being built may be what asked.
    QMetaObject::invokeMethod(this, [this] { emit noticed(Store::badRowsNotice(1)); }, Qt::QueuedConnection);
}

} // namespace orime
