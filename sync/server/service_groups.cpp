// The routes of groups and their sets.
#include <tuple>

#include <QString>

#include "generator/modes/registry.h"
#include "sync/server/rules/group_tables.h"
#include "sync/server/rules/groups.h"
#include "sync/server/rules/sets.h"
#include "sync/server/service.h"

namespace orime::server {
namespace {

/// It holds nicknames or codes, which no cache on the way should keep.
Response forMembers(std::string body) {
    return {.body = std::move(body), .headers = {{"Cache-Control", "no-store"}}};
}

std::string setIdOf(const std::string& step) {
    return QString::fromStdString(step).toLower().toStdString();
}

} // namespace

Service::Answer Service::getGroups(const Call& call) {
    return forMembers(groupListOf(call.store, authenticate(call.store, call.request)).encode());
}

Service::Answer Service::getGroupTable(const Call& call) {
    const Player player = authenticate(call.store, call.request);
    const std::vector<std::string> steps = call.request.stepsBelow(protocol::kGroupTablesPath);
    if (steps.size() == 4 && steps[1] == "daily") {
        return forMembers(
            groupDay(call.store, player, steps[0], parseDate(steps[2]), parseMode(steps[3])).encode());
    }
    if (steps.size() == 2 && steps[1] == "week") {
        return forMembers(groupWeek(call.store, player, steps[0], call.request.dateOr(today())).encode());
    }
    if (steps.size() == 2 && steps[1] == "sets") {
        return forMembers(setListOf(call.store, player, steps[0]).encode());
    }
    if (steps.size() == 3 && steps[1] == "sets") {
        return forMembers(setTable(call.store, player, steps[0], setIdOf(steps[2])).encode());
    }
    if (steps.size() == 4 && steps[1] == "sets") {
        const int puzzle =
            QString::fromStdString(steps[3]).toInt(); // 0, which no puzzle is, for any other text
        return forMembers(setMoves(call.store, player, steps[0], setIdOf(steps[2]), puzzle).encode());
    }
    throw protocol::Problem(protocol::Code::NotFound,
                            "a group's tables are at GROUP/daily/DATE/MODE, GROUP/week and GROUP/sets");
}

Service::Answer Service::postGroup(const Call& call) {
    return std::apply(makeGroup, signedBody<protocol::MakeGroupRequest>(call));
}

Service::Answer Service::postJoinGroup(const Call& call) {
    const auto [player, asked] = signedBody<protocol::JoinGroupRequest>(call);
    const bool isRight = call.store.groupWithCode(asked.code).has_value();
    charge(guessesByPlayer_, player.id);
    charge(guessesByAddress_, call.request.source);
    if (!isRight) {
        throw unknownGroup();
    }
    guessesByPlayer_.refund(player.id);
    guessesByAddress_.refund(call.request.source);
    return joinGroup(player, asked);
}

Service::Answer Service::postLeaveGroup(const Call& call) {
    return std::apply(leaveGroup, signedBody<protocol::LeaveGroupRequest>(call));
}

Service::Answer Service::postRemoveMember(const Call& call) {
    return std::apply(removeFromGroup, signedBody<protocol::RemoveMemberRequest>(call));
}

Service::Answer Service::postChangeGroup(const Call& call) {
    return std::apply(changeGroup, signedBody<protocol::ChangeGroupRequest>(call));
}

Service::Answer Service::postRenameMember(const Call& call) {
    return std::apply(renameMember, signedBody<protocol::RenameMemberRequest>(call));
}

Service::Answer Service::postSet(const Call& call) {
    return std::apply(giveSet, signedBody<protocol::GiveSetRequest>(call));
}

Service::Answer Service::postSetLog(const Call& call) {
    const auto [player, log] = signedBody<protocol::SetLogRequest>(call);
    return acceptSetLog(call.store, player, log, call.request, options_.clock());
}

Service::Answer Service::postEraseSet(const Call& call) {
    return std::apply(eraseSet, signedBody<protocol::EraseSetRequest>(call));
}

} // namespace orime::server
