#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "generator/content/calendar.h"
#include "sync/protocol/names.h"

// What a client asks of groups. Every parse throws InputError, and gives names as plainName() does.
namespace orime::protocol {

/// To kGroupsPath. The answer is a GroupMade.
struct MakeGroupRequest {
    std::string player;
    std::string name;
    std::string nickname;

    static MakeGroupRequest parse(std::string_view body);
    std::string encode() const;
};

/// To kJoinGroupPath. The answer is a GroupJoined.
struct JoinGroupRequest {
    std::string player;
    GroupCode code;
    std::string nickname;

    static JoinGroupRequest parse(std::string_view body);
    std::string encode() const;
};

/// To kLeaveGroupPath. The answer is 204.
struct LeaveGroupRequest {
    std::string player;
    std::string group;

    static LeaveGroupRequest parse(std::string_view body);
    std::string encode() const;
};

/// To kRemoveMemberPath. The answer is a MemberRemoved.
struct RemoveMemberRequest {
    std::string player;
    std::string group;
    std::string nickname;

    static RemoveMemberRequest parse(std::string_view body);
    std::string encode() const;
};

/// To kChangeGroupPath, by the owner. What is left out stays. The answer is a GroupJoined.
struct ChangeGroupRequest {
    std::string player;
    std::string group;
    std::optional<std::string> name;
    std::optional<bool> isOpen;       ///< to new members
    std::optional<std::string> owner; ///< a nickname

    static ChangeGroupRequest parse(std::string_view body);
    std::string encode() const;
};

/// To kRenameMemberPath, by the owner. The answer is a GroupJoined.
struct RenameMemberRequest {
    std::string player;
    std::string group;
    std::string nickname;
    std::string to;

    static RenameMemberRequest parse(std::string_view body);
    std::string encode() const;
};

/// From 1 to 64 letters, digits and hyphens of ASCII, so that an id is safe in a path or a file's name.
bool isGroupId(std::string_view text);

/// Of a GroupDay.
std::string groupDayPath(const std::string& group, Date date, Mode mode);

/// Of the GroupWeek that holds the date.
std::string groupWeekPath(const std::string& group, Date date);

} // namespace orime::protocol
