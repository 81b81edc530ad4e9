#include "app/player/records/summary.h"

#include <algorithm>

namespace orime {

AttemptId AttemptId::of(const PlayRequest& request) {
    const Goal& goal = *request.puzzle.goal;
    const auto* daily = std::get_if<DailyOrigin>(&request.origin);
    const auto* inSet = std::get_if<SetOrigin>(&request.origin);
    return {static_cast<Kind>(request.origin.index()), goal.mode(), daily ? daily->date : Date{}, keyOf(goal),
            inSet ? *inSet : SetOrigin{}};
}

std::int64_t Summary::nextMoment(const Clock& clock) {
    return latest = std::max<std::int64_t>(clock.now().toMSecsSinceEpoch(), latest + 1);
}

bool Summary::hasBeenPlayed() const {
    return !stars.empty() || !dailies.empty() || !recentPractice.empty() || !games.empty() ||
           std::ranges::any_of(open, [](const auto& attempt) { return attempt.second.hasWork(); });
}

bool Summary::isWorthBackingUp() const {
    return hasBeenPlayed() || !packs.empty() || !drafts.empty() || !account.keys.empty();
}

void Summary::addStars(const std::string& key, int count) {
    int& best = stars[key];
    best = std::max(best, count);
}

void Summary::addDaily(Date date, Mode mode, const DailyResult& result) {
    DailyResult& best = dailies[{date, mode}];
    best.stars = std::max(best.stars, result.stars);
    if (result.counted && (!best.counted || result.counted->ranksAbove(*best.counted))) {
        best.counted = result.counted;
    }
    if (best.log.empty()) {
        best.tries = result.tries;
        best.log = result.log;
    }
}

void Summary::add(const Win& win) {
    latest = std::max(latest, win.wonAt);
    const bool isDealt = win.id.kind == AttemptId::Kind::Ranked || win.id.kind == AttemptId::Kind::Practice;
    if (isDealt && win.result.stars() == kMaxStars) {
        int& highest = highestPerfectPar[win.id.mode];
        highest = std::max(highest, win.result.par);
    }
    if (win.id.kind == AttemptId::Kind::Ranked) {
        return; // its stars are the server's
    }
    if (win.id.kind == AttemptId::Kind::Practice) {
        int& highest = highestPracticePar[win.id.mode];
        highest = std::max(highest, win.result.par);
        std::vector<Win>& recent = recentPractice[win.id.mode];
        recent.push_back(win);
        if (recent.size() > kRecentPractice) {
            recent.erase(recent.begin());
        }
        return;
    }
    wins[win.id.key].push_back(win);
    if (win.id.kind == AttemptId::Kind::Daily) {
        const Result& result = win.result;
        addDaily(win.id.daily, win.id.mode,
                 {result.stars(), result.counted ? std::optional(result.score) : std::nullopt, result.tries,
                  win.log});
    } else {
        addStars(win.id.key, win.result.stars());
    }
}

void Summary::add(const PracticeGame& game) {
    latest = std::max(latest, game.playedAt);
    games[game.mode].push_back(game);
}

bool Summary::lowerPar(const std::string& key, int par) {
    const auto found = wins.find(key);
    const auto isTooHigh = [&](const Win& win) { return win.id.mayHaveLowerPar() && win.result.par > par; };
    if (found == wins.end() || std::ranges::none_of(found->second, isTooHigh)) {
        return false;
    }
    stars.erase(key);
    for (Win& win : found->second) {
        if (isTooHigh(win)) {
            win.result.par = par;
        }
        if (win.id.kind != AttemptId::Kind::Daily) {
            addStars(key, win.result.stars());
        }
    }
    return true;
}

std::optional<BestWin> Summary::bestWin(const std::string& key) const {
    if (!stars.contains(key)) {
        return std::nullopt;
    }
    BestWin best{.stars = stars.at(key)};
    if (!wins.contains(key)) {
        return best;
    }
    int starsOfFolds = 0;
    for (const Win& win : wins.at(key)) {
        if (win.id.kind == AttemptId::Kind::Daily) {
            continue;
        }
        best.tries = best.tries == 0 ? win.result.tries : std::min(best.tries, win.result.tries);
        best.clean = best.clean || win.result.isClean();
        if (win.result.stars() >= starsOfFolds) {
            starsOfFolds = win.result.stars();
            best.folds = foldsThatStayed(win.log);
        }
    }
    return best;
}

SetLogs Summary::setLogs() const {
    SetLogs logs;
    for (const auto& [key, ofPuzzle] : wins) {
        for (const Win& win : ofPuzzle) {
            if (win.id.kind == AttemptId::Kind::Set) {
                logs.try_emplace(win.id.inSet, SetLog{win.log, win.result});
            }
        }
    }
    for (const auto& [id, attempt] : open) {
        if (id.kind == AttemptId::Kind::Set && attempt.carriedHints + std::ssize(attempt.moves) > 0) {
            Moves moves = attempt.moves;
            moves.insert(moves.begin(), attempt.carriedHints, Move::hint());
            logs.try_emplace(id.inSet, SetLog{std::move(moves)});
        }
    }
    return logs;
}

std::optional<int> Summary::highestParWon(Mode mode) const {
    int highest = valueIn(highestPracticePar, mode);
    for (const auto& [key, ofPuzzle] : wins) {
        for (const Win& win : ofPuzzle) {
            highest = std::max(highest, win.id.mode == mode ? win.result.par : 0);
        }
    }
    return highest > 0 ? std::optional(highest) : std::nullopt;
}

int Summary::highestParWithAllStars(Mode mode) const {
    int highest = valueIn(highestPerfectPar, mode);
    for (const auto& [key, ofPuzzle] : wins) {
        for (const Win& win : ofPuzzle) {
            if (win.id.mode == mode && win.result.stars() == kMaxStars) {
                highest = std::max(highest, win.result.par);
            }
        }
    }
    return highest;
}

bool Summary::hasAllStars(const std::string& key) const {
    const auto hasPerfectWin = [&](const std::vector<Win>& among) {
        return std::ranges::any_of(
            among, [&](const Win& win) { return win.id.key == key && win.result.stars() == kMaxStars; });
    };
    return (stars.contains(key) && stars.at(key) == kMaxStars) ||
           (wins.contains(key) && hasPerfectWin(wins.at(key))) ||
           std::ranges::any_of(recentPractice,
                               [&](const auto& recent) { return hasPerfectWin(recent.second); });
}

} // namespace orime
