#pragma once

#include <string>
#include <vector>

#include "sync/protocol/group_requests.h"
#include "sync/server/rules/change.h"

// Who is in which group. No refusal quotes a name, and none tells a stranger whether a group exists.
namespace orime::server {

protocol::Problem unknownGroup();

/// The members, the owner first. None unless the player is one of them.
std::vector<Member> membersSeenBy(Store& store, const Player& player, const std::string& group);

/// A change that holds every group still. The work returns a refusal before it writes anything: to throw one
/// would fail the changes that share its commit.
Change groupChange(const Player& player, std::function<Response(Store&)> work);

/// By name.
protocol::GroupList groupListOf(Store& store, const Player& player);

// Each of these requests has a good signature, and names that player.
Change makeGroup(const Player& player, const protocol::MakeGroupRequest& request);
Change joinGroup(const Player& player, const protocol::JoinGroupRequest& request);
Change leaveGroup(const Player& player, const protocol::LeaveGroupRequest& request);
Change removeFromGroup(const Player& player, const protocol::RemoveMemberRequest& request);
Change changeGroup(const Player& player, const protocol::ChangeGroupRequest& request);
Change renameMember(const Player& player, const protocol::RenameMemberRequest& request);

} // namespace orime::server
