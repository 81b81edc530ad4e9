#include "sync/server/rules/groups.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "sync/protocol/constants.h"
#include "sync/protocol/crypto.h"
#include "sync/server/rules/names.h"
#include "sync/server/rules/sessions.h"

namespace orime::server {
namespace {

using protocol::Code;
using protocol::GroupCode;

constexpr std::size_t kGroupIdBytes = 16;

/// The work returns a refusal before it writes anything. To throw one would fail the changes that share its
/// commit.
Change groupChange(const Player& player, std::function<Response(Store&)> work) {
    return changeFor(player, [locked = std::move(work)](Store& store) {
        store.lockGroups();
        return locked(store);
    });
}

Response tooManyGroups() {
    return responseTo({Code::TooManyGroups,
                       "a player is in " + std::to_string(protocol::kMaxGroupsOfPlayer) + " groups at most"});
}

bool hasMember(const std::vector<Member>& members, const Player& player) {
    return std::ranges::find(members, player.id, &Member::player) != members.end();
}

/// An older server may have let in two whose nicknames look the same, so the very spelling goes first.
std::optional<Member> memberCalled(const std::vector<Member>& members, const std::string& nickname) {
    auto found = std::ranges::find(members, nickname, &Member::nickname);
    if (found == members.end()) {
        found = std::ranges::find(members, foldedName(nickname),
                                  [](const Member& member) { return foldedName(member.nickname); });
    }
    return found == members.end() ? std::nullopt : std::optional(*found);
}

/// Nothing if the player may have that nickname among those members. One may always keep one's own.
std::optional<Response> refusalOfNickname(const std::string& nickname, const Player& player,
                                          const std::vector<Member>& members) {
    const auto isOwn = [&](const Member& member) {
        return member.player == player.id && member.nickname == nickname;
    };
    if (std::ranges::any_of(members, isOwn)) {
        return std::nullopt;
    }
    const std::string folded = foldedName(nickname);
    if (folded.empty()) {
        return responseTo({Code::Malformed, "nickname must have a character that shows"});
    }
    if (passesForYou(nickname)) {
        return responseTo({Code::NicknameTaken, "the game shows that word for each member's own nickname"});
    }
    const auto isNamesake = [&](const Member& member) {
        return member.player != player.id && foldedName(member.nickname) == folded;
    };
    if (std::ranges::any_of(members, isNamesake)) {
        return responseTo({Code::NicknameTaken, "another member has that nickname"});
    }
    return std::nullopt;
}

GroupCode unusedCode(Store& store) {
    GroupCode code = GroupCode::random();
    while (store.groupWithCode(code)) {
        code = GroupCode::random();
    }
    return code;
}

Response foundGroup(const Player& player, const protocol::MakeGroupRequest& request, Store& store) {
    const std::vector<protocol::Group> groups = store.groupsOf(player);
    for (const protocol::Group& group : groups) {
        if (group.isOwner && group.name == request.name) {
            return {200, protocol::GroupMade{group.id, group.code}.encode()};
        }
    }
    if (std::ssize(groups) >= protocol::kMaxGroupsOfPlayer) {
        return tooManyGroups();
    }
    if (const auto refusal = refusalOfNickname(request.nickname, player, {})) {
        return *refusal;
    }
    const GroupRecord group{protocol::toHex(protocol::randomBytes(kGroupIdBytes)), request.name,
                            unusedCode(store)};
    store.addGroup(group);
    store.putMember(group.id, {player.id, request.nickname});
    return {201, protocol::GroupMade{group.id, group.code}.encode()};
}

Response admitMember(const Player& player, const protocol::JoinGroupRequest& request, Store& store) {
    const std::optional<GroupRecord> group = store.groupWithCode(request.code);
    if (!group) {
        return responseTo(unknownGroup());
    }
    const std::vector<Member> members = store.membersOf(group->id);
    if (!hasMember(members, player)) {
        if (std::ssize(members) >= protocol::kMaxMembers) {
            return responseTo({Code::GroupFull,
                               "a group has " + std::to_string(protocol::kMaxMembers) + " members at most"});
        }
        if (std::ssize(store.groupsOf(player)) >= protocol::kMaxGroupsOfPlayer) {
            return tooManyGroups();
        }
    }
    if (const auto refusal = refusalOfNickname(request.nickname, player, members)) {
        return *refusal;
    }
    store.putMember(group->id, {player.id, request.nickname});
    return {200, protocol::GroupJoined{group->id, group->name}.encode()};
}

Response expel(const Player& player, const protocol::RemoveMemberRequest& request, Store& store) {
    const std::vector<Member> members = membersSeenBy(store, player, request.group);
    if (members.empty()) {
        return responseTo(unknownGroup());
    }
    if (members.front().player != player.id) {
        return responseTo({Code::NotOwner, "only the group's owner may remove a member"});
    }
    const std::optional<Member> member = memberCalled(members, request.nickname);
    if (!member) {
        return responseTo({Code::UnknownMember, "no member has that nickname"});
    }
    if (member->player == player.id) {
        return responseTo({Code::Malformed, "that nickname is the owner's own; leave the group instead"});
    }
    const GroupCode code = unusedCode(store);
    store.removeMember(request.group, member->player);
    store.replaceCode(request.group, code);
    return {200, protocol::MemberRemoved{code}.encode()};
}

} // namespace

protocol::Problem unknownGroup() {
    return {Code::UnknownGroup, "there is no such group, or the player is not in it"};
}

std::vector<Member> membersSeenBy(Store& store, const Player& player, const std::string& group) {
    std::vector<Member> members;
    if (protocol::isGroupId(group)) {
        members = store.membersOf(group);
    }
    return hasMember(members, player) ? members : std::vector<Member>();
}

protocol::GroupList groupListOf(Store& store, const Player& player) {
    protocol::GroupList list{store.groupsOf(player)};
    std::ranges::sort(list.groups, {}, [](const protocol::Group& group) {
        return std::pair(foldedName(group.name), group.id);
    });
    return list;
}

Change makeGroup(const Player& player, const protocol::MakeGroupRequest& request) {
    return groupChange(player, std::bind_front(foundGroup, player, request));
}

Change joinGroup(const Player& player, const protocol::JoinGroupRequest& request) {
    return groupChange(player, std::bind_front(admitMember, player, request));
}

Change leaveGroup(const Player& player, const protocol::LeaveGroupRequest& request) {
    return groupChange(player, [player, request](Store& store) {
        if (protocol::isGroupId(request.group)) {
            store.removeMember(request.group, player.id);
        }
        return Response{204};
    });
}

Change removeFromGroup(const Player& player, const protocol::RemoveMemberRequest& request) {
    return groupChange(player, std::bind_front(expel, player, request));
}

} // namespace orime::server
