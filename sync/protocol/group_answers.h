#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/move.h"
#include "game/score.h"
#include "sync/protocol/names.h"

// What a server tells of groups. Every parse throws InputError, unless ids pass isGroupId() and names
// plainName().
namespace orime::protocol {

struct GroupMade {
    std::string group;
    GroupCode code;

    static GroupMade parse(std::string_view body);
    std::string encode() const;
};

struct GroupJoined {
    std::string group;
    std::string name;

    static GroupJoined parse(std::string_view body);
    std::string encode() const;
};

struct MemberRemoved {
    GroupCode code; ///< the new one

    static MemberRemoved parse(std::string_view body);
    std::string encode() const;
};

/// A group, as one of its members sees it.
struct Group {
    std::string id;
    std::string name;
    std::string nickname; ///< that member's
    bool isOwner = false;
    int members = 0;
    GroupCode code;
    bool isOpen = true; ///< to new members

    bool operator==(const Group&) const = default;
};

/// A player's groups, by name.
struct GroupList {
    std::vector<Group> groups;
    std::vector<std::string> removedFrom; ///< the ids of the groups whose owners have removed the player

    static GroupList parse(std::string_view body);
    std::string encode() const;
};

/// Every member on one daily: the best first, and then those who have not won.
struct GroupDay {
    struct Win {
        int rank = 0;
        int stars = 0;
        Score score;
        int tries = 0;

        bool operator==(const Win&) const = default;
    };

    struct Member {
        std::string nickname;
        bool isYou = false;
        std::optional<Win> win;
        Moves moves; ///< of that win; none unless the viewer has won too

        bool operator==(const Member&) const = default;
    };

    std::vector<Member> entries;

    static GroupDay parse(std::string_view body);
    std::string encode() const;
};

/// Every member's stars from the dailies of one ISO week, in all modes: the most first.
struct GroupWeek {
    struct Member {
        std::string nickname;
        bool isYou = false;
        int rank = 0;
        int stars = 0;
        std::array<int, 7> days{}; ///< from Monday

        bool operator==(const Member&) const = default;
    };

    std::vector<Member> entries;

    static GroupWeek parse(std::string_view body);
    std::string encode() const;
};

} // namespace orime::protocol
