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
std::optional<Response> refusalOfNickname(const std::string& nickname, const std::string& player,
                                          const std::vector<Member>& members) {
    const auto isOwn = [&](const Member& member) {
        return member.player == player && member.nickname == nickname;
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
        return member.player != player && foldedName(member.nickname) == folded;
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
    if (const auto refusal = refusalOfNickname(request.nickname, player.id, {})) {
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
        if (!group->isOpen || std::ranges::count(store.removalsOf(player), group->id) > 0) {
            return responseTo(unknownGroup());
        }
        if (std::ssize(members) >= protocol::kMaxMembers) {
            return responseTo({Code::GroupFull,
                               "a group has " + std::to_string(protocol::kMaxMembers) + " members at most"});
        }
        if (std::ssize(store.groupsOf(player)) >= protocol::kMaxGroupsOfPlayer) {
            return tooManyGroups();
        }
    }
    if (const auto refusal = refusalOfNickname(request.nickname, player.id, members)) {
        return *refusal;
    }
    store.putMember(group->id, {player.id, request.nickname});
    return {200, protocol::GroupJoined{group->id, group->name}.encode()};
}

Response unknownMember() {
    return responseTo({Code::UnknownMember, "no member has that nickname"});
}

/// What only an owner may do. It is given the group and its members, the owner first.
using OwnersWork = std::function<Response(GroupRecord, const std::vector<Member>&, Store&)>;

Change ownersChange(const Player& player, const std::string& group, const OwnersWork& work) {
    return groupChange(player, [=](Store& store) {
        const std::vector<Member> members = membersSeenBy(store, player, group);
        if (members.empty()) {
            return responseTo(unknownGroup());
        }
        if (members.front().player != player.id) {
            return responseTo({Code::NotOwner, "only the group's owner may do that"});
        }
        return work(store.groupWithId(group).value(), members, store);
    });
}

Response expel(const protocol::RemoveMemberRequest& request, GroupRecord group,
               const std::vector<Member>& members, Store& store) {
    const std::optional<Member> member = memberCalled(members, request.nickname);
    if (!member) {
        return unknownMember();
    }
    if (member->player == request.player) {
        return responseTo({Code::Malformed, "that nickname is the owner's own; leave the group instead"});
    }
    group.code = unusedCode(store);
    store.noteRemoval(group.id, store.playerWithId(member->player).value());
    store.removeMember(group.id, member->player);
    store.updateGroup(group);
    return {200, protocol::MemberRemoved{group.code}.encode()};
}

Response alter(const protocol::ChangeGroupRequest& request, GroupRecord group,
               const std::vector<Member>& members, Store& store) {
    const std::optional<Member> owner =
        request.owner ? memberCalled(members, *request.owner) : members.front();
    if (!owner) {
        return unknownMember();
    }
    if (owner->player != request.player) {
        store.makeOwner(group.id, owner->player);
    }
    group.name = request.name.value_or(group.name);
    group.isOpen = request.isOpen.value_or(group.isOpen);
    store.updateGroup(group);
    return {200, protocol::GroupJoined{group.id, group.name}.encode()};
}

Response giveNickname(const protocol::RenameMemberRequest& request, const GroupRecord& group,
                      const std::vector<Member>& members, Store& store) {
    const std::optional<Member> member = memberCalled(members, request.nickname);
    if (!member) {
        return unknownMember();
    }
    if (const auto refusal = refusalOfNickname(request.to, member->player, members)) {
        return *refusal;
    }
    store.putMember(group.id, {member->player, request.to});
    return {200, protocol::GroupJoined{group.id, group.name}.encode()};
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

Change groupChange(const Player& player, std::function<Response(Store&)> work) {
    return changeFor(player, [locked = std::move(work)](Store& store) {
        store.lockGroups();
        return locked(store);
    });
}

protocol::GroupList groupListOf(Store& store, const Player& player) {
    protocol::GroupList list;
    store.read([&] { list = {store.groupsOf(player), store.removalsOf(player)}; });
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
    return ownersChange(player, request.group, std::bind_front(expel, request));
}

Change changeGroup(const Player& player, const protocol::ChangeGroupRequest& request) {
    return ownersChange(player, request.group, std::bind_front(alter, request));
}

Change renameMember(const Player& player, const protocol::RenameMemberRequest& request) {
    return ownersChange(player, request.group, std::bind_front(giveNickname, request));
}

} // namespace orime::server
