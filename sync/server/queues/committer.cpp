#include "sync/server/queues/committer.h"

#include <map>
#include <set>

#include "sync/server/queues/failure.h"
#include "sync/server/queues/store_thread.h"

namespace orime::server {
namespace {

constexpr std::size_t kQueuedChanges = 1024;

/// PostgreSQL's table of locks has room for 64 from each connection, unless its owner says otherwise.
constexpr std::size_t kLargestGroup = 48;

} // namespace

Committer::Committer(const Cluster& database)
    : queue_(kQueuedChanges),
      thread_(
          storeThread(database, queue_, kLargestGroup,
                      [this](Store& store, Group group, const std::stop_token&) { settle(store, group); })) {}

void Committer::settle(Store& store, Group group) {
    std::vector<Response> responses;
    try {
        responses = commit(store, group);
    } catch (const std::exception&) {
        const Response failure = responseToFailure();
        // One change that fails must not take the others with it.
        if (group.size() > 1 && store.canWrite()) {
            for (std::size_t index = 0; index < group.size(); ++index) {
                // Each may wait for a lock as long as all of them did.
                if (!queue_.shedIfLate(group[index])) {
                    settle(store, group.subspan(index, 1));
                }
            }
            return;
        }
        responses.assign(group.size(), group.size() == 1 ? failure : databaseIsAway());
    }
    for (std::size_t index = 0; index < group.size(); ++index) {
        group[index].reply(std::move(responses[index]));
    }
}

std::vector<Response> Committer::commit(Store& store, Group group) {
    std::vector<std::string> keys;
    std::map<std::string, const Change*> firstMoves; // by player
    std::vector<MoveRecord> moves;
    for (const auto& item : group) {
        const Change& change = item.work;
        keys.push_back(change.publicKey);
        if (change.plain && firstMoves.try_emplace(change.plain->record.player, &change).second) {
            moves.push_back(change.plain->record);
        }
    }
    std::vector<Response> responses;
    store.write(keys, [&] {
        std::set<const Change*> made;
        for (const std::string& player : store.putMoves(moves)) {
            made.insert(firstMoves.at(player));
        }
        for (const auto& item : group) {
            responses.push_back(made.contains(&item.work) ? item.work.plain->answer : item.work.apply(store));
        }
    });
    ++commits_;
    changes_ += group.size();
    return responses;
}

} // namespace orime::server
