#include "sync/server/commands/audit.h"

#include <algorithm>

#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "sync/protocol/crypto.h"
#include "sync/server/rules/dailies.h"

namespace orime::server {
namespace {

constexpr int kPlayersAtOnce = 500;

/// Throws InputError.
void check(const Player& player, const DailyRecord& record) {
    if (!protocol::verify(player.publicKey, record.signature, protocol::kLogsPath, record.body)) {
        throw InputError("the log does not bear the player's signature");
    }
    const auto log = protocol::LogRequest::parse(record.body);
    if (log.player != player.id || log.date != record.date || log.mode != record.mode) {
        throw InputError("the log is of another player or puzzle");
    }
    // The stored hints may be more than the log's, since those of an earlier log stay counted.
    const Score replayed = judge(log);
    if (replayed.folds != record.score.folds || replayed.hints > record.score.hints) {
        throw InputError("the stored result is not the log's, which has " + std::to_string(replayed.folds) +
                         " folds and " + std::to_string(replayed.hints) + " hints");
    }
    // The tries are the first log's, which is not kept, and had no fewer folds than this one.
    if (record.tries < replayed.folds) {
        throw InputError("the stored result has fewer tries than folds");
    }
}

int auditPlayer(Store& store, const Player& player, const std::function<void(const std::string&)>& report) {
    const std::vector<DailyRecord> records = store.dailyRecords(player);
    for (const DailyRecord& record : records) {
        try {
            check(player, record);
        } catch (const InputError& error) {
            report(toString(record.date) + " " + std::string(nameOf(record.mode)) + ", " + player.alias +
                   ": " + error.what());
        }
    }
    return static_cast<int>(records.size());
}

} // namespace

int audit(Store& store, const std::function<void(const std::string&)>& report) {
    int results = 0;
    for (auto players = store.playersAfter("", kPlayersAtOnce); !players.empty();
         players = store.playersAfter(players.back().id, kPlayersAtOnce)) {
        for (const Player& player : players) {
            results += auditPlayer(store, player, report);
        }
    }
    std::ranges::for_each(store.contradictions(), report);
    return results;
}

} // namespace orime::server
