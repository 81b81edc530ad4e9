#include "sync/server/rules/sets.h"

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "game/tries.h"
#include "generator/formats/share_code.h"
#include "geometry/input_error.h"
#include "sync/protocol/constants.h"
#include "sync/server/rules/dailies.h"
#include "sync/server/rules/groups.h"

namespace orime::server {
namespace {

using protocol::Code;

/// Nothing unless the player is in its group.
std::optional<SetRecord> setSeenBy(Store& store, const Player& player, const std::string& id) {
    const std::optional<SetRecord> set = store.setWithId(id);
    return set && !membersSeenBy(store, player, set->group).empty() ? set : std::nullopt;
}

Response addSetOnce(const Player& player, const protocol::GiveSetRequest& request, Store& store) {
    if (membersSeenBy(store, player, request.group).empty()) {
        return responseTo(unknownGroup());
    }
    const std::string answer = protocol::SetGiven{request.contents.id}.encode();
    if (const std::optional<SetRecord> known = store.setWithId(request.contents.id)) {
        return known->group == request.group && known->giver == player.id
                   ? Response{200, answer}
                   : responseTo({Code::Malformed, "set is the id of another set; draw a new one"});
    }
    if (store.countSets(request.group) >= protocol::kMaxSetsOfGroup) {
        return responseTo({Code::TooManySets,
                           "a group has " + std::to_string(protocol::kMaxSetsOfGroup) + " sets at most"});
    }
    store.addSet(request.group, player, request.contents);
    return {201, answer};
}

Response keepUnlessWon(const Player& player, const std::string& code, const SetLogRecord& record,
                       Store& store) {
    // Since the log was judged, the set may have been erased, and its id even given to another.
    const std::optional<SetRecord> set = setSeenBy(store, player, record.set);
    if (!set || store.codeOf(record.set, record.puzzle) != code) {
        return responseTo(unknownGroup());
    }
    const std::optional<protocol::SetResult> standing = store.setResult(player, record.set, record.puzzle);
    if (standing && standing->isSolved) {
        return {200, standing->encode()};
    }
    store.putSetLog(player, set->group, record);
    return {200, record.result.encode()};
}

Response eraseIfAllowed(const Player& player, const std::string& id, Store& store) {
    const std::optional<SetRecord> set = store.setWithId(id);
    if (!set) {
        return {204};
    }
    const std::vector<Member> members = membersSeenBy(store, player, set->group);
    if (members.empty()) {
        return responseTo(unknownGroup());
    }
    if (set->giver != player.id && members.front().player != player.id) {
        return responseTo({Code::NotOwner, "only whoever gave a set, or the group's owner, may erase it"});
    }
    store.eraseSet(id);
    return {204};
}

} // namespace

protocol::SetResult judgeSetLog(const std::string& code, const Moves& moves) {
    const Attempt attempt = replayOn(parseShareCode(code).goal, moves);
    return {attempt.solved(), {static_cast<int>(attempt.folds().size()), attempt.hints()}, triesOf(moves)};
}

Change giveSet(const Player& player, protocol::GiveSetRequest request) {
    int number = 0;
    for (protocol::SetPuzzle& puzzle : request.contents.puzzles) {
        ++number;
        try {
            puzzle.code = shareCodeOf(parseShareCode(puzzle.code));
        } catch (const InputError& error) {
            throw InputError("puzzle " + std::to_string(number) + ": " + error.what());
        }
    }
    return groupChange(player, std::bind_front(addSetOnce, player, std::move(request)));
}

Change acceptSetLog(Store& store, const Player& player, const protocol::SetLogRequest& log,
                    const Request& request, protocol::Time now) {
    std::optional<SetRecord> set;
    std::optional<std::string> code;
    store.read([&] {
        set = setSeenBy(store, player, log.set);
        code = store.codeOf(log.set, log.puzzle);
    });
    if (!set) {
        throw unknownGroup();
    }
    if (!code) {
        throw InputError("puzzle must be from 1 to " + std::to_string(set->puzzles));
    }
    SetLogRecord record{log.set, log.puzzle, judgeSetLog(*code, log.moves), request.body, request.signature};
    record.result.isLate = record.result.isSolved && set->due && protocol::hasEnded(*set->due, now);
    return groupChange(player, std::bind_front(keepUnlessWon, player, *code, std::move(record)));
}

Change eraseSet(const Player& player, const protocol::EraseSetRequest& request) {
    return groupChange(player, std::bind_front(eraseIfAllowed, player, request.set));
}

} // namespace orime::server
