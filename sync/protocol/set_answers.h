#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/move.h"
#include "game/score.h"
#include "sync/protocol/set_contents.h"

// What a server tells of a group's sets. Every parse throws InputError.
namespace orime::protocol {

struct SetGiven {
    std::string set;

    static SetGiven parse(std::string_view body);
    std::string encode() const;
};

/// A set, as one member of its group sees it.
struct ListedSet {
    SetContents contents;
    std::optional<std::string> giver; ///< a nickname; nothing once they have left the group
    bool isYours = false;             ///< that member gave it

    bool operator==(const ListedSet&) const = default;
};

/// A group's sets, the newest first.
struct SetList {
    std::vector<ListedSet> sets;

    static SetList parse(std::string_view body);
    std::string encode() const;
};

/// A member's first win at a puzzle, or else their latest log.
struct SetResult {
    bool isSolved = false;
    Score score;
    int tries = 0;
    bool isLate = false; ///< a win that arrived after the due date

    static SetResult parse(std::string_view body);
    std::string encode() const;

    bool operator==(const SetResult&) const = default;
};

/// What a member's wins in a set add up to.
struct SetTotals {
    int wins = 0;
    int hints = 0;
    int folds = 0;
    int tries = 0;
};

/// Every member at every puzzle of a set, the best member first.
struct SetTable {
    struct Member {
        std::string nickname;
        bool isYou = false;
        int rank = 0;
        std::vector<std::optional<SetResult>> results; ///< one for each puzzle

        /// From 0. Nothing past the last, since nobody has promised that a table fits its set.
        std::optional<SetResult> resultAt(int place) const {
            return place < std::ssize(results) ? results[place] : std::nullopt;
        }
        SetTotals totals() const;
        bool operator==(const Member&) const = default;
    };

    std::vector<Member> entries;

    static SetTable parse(std::string_view body);
    std::string encode() const;
};

/// The standing logs at one puzzle, by nickname. Nobody has promised that they can be played.
struct SetMoves {
    struct Member {
        std::string nickname;
        Moves moves;
    };

    std::vector<Member> entries;

    static SetMoves parse(std::string_view body);
    std::string encode() const;
};

} // namespace orime::protocol
