#pragma once

#include <string>
#include <string_view>

#include "game/move.h"
#include "sync/protocol/set_contents.h"

// What a client asks of a group's sets. Every parse throws InputError.
namespace orime::protocol {

/// To kSetsPath. The answer is a SetGiven.
struct GiveSetRequest {
    std::string player;
    std::string group;
    SetContents contents;

    static GiveSetRequest parse(std::string_view body);
    std::string encode() const;
};

/// To kSetLogPath. The answer is the standing SetResult.
struct SetLogRequest {
    std::string player;
    std::string set;
    int puzzle = 0; ///< from 1
    Moves moves;    ///< they need not end in a win

    static SetLogRequest parse(std::string_view body);
    std::string encode() const;
};

/// To kEraseSetPath. The answer is 204.
struct EraseSetRequest {
    std::string player;
    std::string set;

    static EraseSetRequest parse(std::string_view body);
    std::string encode() const;
};

/// Of a SetList.
std::string setListPath(const std::string& group);
/// Of a SetTable.
std::string setTablePath(const std::string& group, const std::string& set);
/// Of the SetMoves at a puzzle, counted from 1.
std::string setMovesPath(const std::string& group, const std::string& set, int puzzle);

} // namespace orime::protocol
