#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/rating.h"
#include "generator/content/calendar.h"
#include "sync/protocol/answers.h"
#include "sync/protocol/names.h"
#include "sync/protocol/set_answers.h"

// What goes into the store, and comes out of it.
namespace orime::server {

struct Player {
    std::string id;
    std::string publicKey;
    std::string alias;
};

/// A player's standing result on a daily, with the request that proved it.
struct DailyRecord {
    Date date;
    Mode mode{};
    Score score;
    int tries = 0; ///< of the first log that was taken
    std::string body;
    std::string signature;
};

/// A player's ranked play, with what the player must not see.
struct Run {
    protocol::RunState state;       ///< without its ratings and `skipped`
    Folds solution;                 ///< of the state's puzzle, and a shortest
    std::optional<Date> week;       ///< the Monday of the week for which that puzzle scores
    std::optional<Folds> skipped;   ///< the solution of the open puzzle that the latest move used up
    std::map<Mode, Rating> ratings; ///< of the modes in which the player has a game
};

/// A run after one more move at its stored puzzle.
struct MoveRecord {
    std::string player; ///< the id
    std::int64_t revision = 0;
    protocol::RankedPuzzle puzzle;
};

/// One mode's.
struct Bands {
    std::map<int, Rating> played; ///< by par

    Rating operator()(int par) const { return played.contains(par) ? played.at(par) : startingBand(par); }
};

/// Sums over one player's games at a band.
struct GameSums {
    int games = 0;
    double ratings = 0;    ///< the player's, before each
    double deviations = 0; ///< of those ratings
    double outcomes = 0;   ///< for the player
};

struct RatedBand {
    Rating rating;                          ///< its `games` include those of the open period
    std::map<std::string, GameSums> period; ///< the games that are still to be rated, by the player's id
};

struct GroupRecord {
    std::string id;
    std::string name;
    protocol::GroupCode code;
    bool isOpen = true; ///< to new members
};

struct Member {
    std::string player; ///< the id
    std::string nickname;
};

/// A member's standing result on a daily.
struct MemberResult {
    std::string player;
    Date date;
    Mode mode{};
    Score score;
    int tries = 0;
};

/// A set without its puzzles.
struct SetRecord {
    std::string id;
    std::string group;
    std::optional<std::string> giver; ///< the id, while they are a member
    std::optional<Date> due;
    int puzzles = 0;
};

/// A member's standing result at a set's puzzle, with the request that proved it.
struct SetLogRecord {
    std::string set;
    int puzzle = 0; ///< from 1
    protocol::SetResult result;
    std::string body;
    std::string signature;
};

/// By the player's id, the body of the request that holds their standing log.
using LogBodies = std::map<std::string, std::string>;

/// What a server remembers of its options.
enum class Setting : std::uint8_t { Title, JoinCodeHash };

/// What a host is shown of a player.
struct PlayerSummary {
    std::string id;
    std::string alias;
    int dailies = 0;
    std::optional<Date> lastDaily;
    int rankedGames = 0;
};

/// What a host is shown of a group.
struct Roster {
    struct Entry {
        Player player;
        std::string nickname;
    };

    std::string id;
    std::string name;
    std::vector<Entry> members; ///< the owner first
};

struct Totals {
    std::int64_t players = 0;
    std::int64_t groups = 0;
    std::int64_t dailyResults = 0;
    std::int64_t rankedGames = 0; ///< erased players' too
};

/// Which part of a ranking, and for whom.
struct View {
    int limit = 0;
    int offset = 0;
    std::optional<Player> viewer;
};

} // namespace orime::server
