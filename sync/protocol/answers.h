#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "game/hint.h"
#include "game/last_fold.h"
#include "game/score.h"
#include "sync/protocol/problem.h"

// The bodies that a server answers with. Every parse throws InputError.
namespace orime::protocol {

/// What a server offers.
struct ServerInfo {
    std::string name; ///< empty if it does not say
    std::set<Mode> modes;
    std::set<std::string> features;
    bool needsJoinCode = false; ///< of a new player

    /// Leaves out the modes that only a newer version knows.
    static ServerInfo parse(std::string_view body);
    std::string encode() const;

    bool operator==(const ServerInfo&) const = default;
};

struct Session {
    std::string player;
    std::string alias;

    static Session parse(std::string_view body);
    std::string encode() const;
};

/// A player's place on one daily.
struct Standing {
    Score score;
    int stars = 0;
    int rank = 0;
    int players = 0;

    static Standing parse(std::string_view body);
    std::string encode() const;
};

/// A ranked puzzle in play, as its player may know it: without the solution.
struct RankedPuzzle {
    GoalPtr goal;
    int par = 0;
    bool scores = false; ///< else it is for practice
    Folds folds;
    int hints = 0;
    std::optional<Hint> hint;        ///< if one was asked for, and the paper has not changed since
    std::optional<std::string> last; ///< the last-fold hint once it is taken, as the JSON of encodeLastFold()
    int tries = 0;                   ///< the folds made at it

    /// Throws InputError.
    std::optional<LastFoldHint> lastFold() const;

    /// Replays the folds. Throws InputError.
    Attempt attempt() const;

    Score score() const { return {static_cast<int>(folds.size()), hints}; }
};

/// A rating in the whole numbers that a server tells.
struct ShownRating {
    int rating = 0;
    int deviation = 0;
    int games = 0;

    bool operator==(const ShownRating&) const = default;
};

struct RunState {
    std::int64_t revision = 0;
    int points = 0;
    std::map<Mode, int> dealtToday; ///< without the modes that the server lacks
    std::optional<RankedPuzzle> puzzle;
    bool needsUpdate =
        false; ///< the open puzzle is of a mode that only a newer version knows, and is left out
    std::map<Mode, ShownRating> ratings;
    std::optional<Folds> skipped; ///< the solution of the open puzzle that this `next` used up

    /// One that is dealt, and not yet won.
    bool hasOpenPuzzle() const { return puzzle && !puzzle->attempt().solved(); }

    /// Also takes a 409's body, where the state lies under `state`.
    static RunState parse(std::string_view body);
    std::string encode() const;

    /// The body of a 409.
    std::string encodeAsConflict() const;
};

std::string encode(const Problem& problem);

/// Nothing if the body is no problem that this version knows.
std::optional<Problem> findProblem(std::string_view body);

} // namespace orime::protocol
