#include "sync/server/commands/audit.h"

#include <algorithm>

#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "sync/protocol/crypto.h"
#include "sync/server/rules/dailies.h"
#include "sync/server/rules/sets.h"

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

/// Throws InputError.
void check(const Player& player, const SetLogRecord& record, const std::string& code) {
    if (!protocol::verify(player.publicKey, record.signature, protocol::kSetLogPath, record.body)) {
        throw InputError("the log does not bear the player's signature");
    }
    const auto log = protocol::SetLogRequest::parse(record.body);
    if (log.player != player.id || log.set != record.set || log.puzzle != record.puzzle) {
        throw InputError("the log is of another player or puzzle");
    }
    // A log does not tell when it arrived, but only a win can be late.
    protocol::SetResult replayed = judgeSetLog(code, log.moves);
    replayed.isLate = replayed.isSolved && record.result.isLate;
    if (replayed != record.result) {
        throw InputError("the stored result is not the log's, which is " + replayed.encode());
    }
}

std::string placeInSet(const std::string& set, int puzzle) {
    return "set " + set + ", puzzle " + std::to_string(puzzle);
}

int auditSetLogs(Store& store, const Player& player, const std::function<void(const std::string&)>& report) {
    const std::vector<SetLogRecord> records = store.setLogsOf(player);
    for (const SetLogRecord& record : records) {
        try {
            // A server that is running may have erased the set by now.
            if (const auto code = store.codeOf(record.set, record.puzzle)) {
                check(player, record, *code);
            }
        } catch (const InputError& error) {
            report(placeInSet(record.set, record.puzzle) + ", " + player.alias + ": " + error.what());
        }
    }
    return static_cast<int>(records.size());
}

int auditDailies(Store& store, const Player& player, const std::function<void(const std::string&)>& report) {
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

Audited audit(Store& store, const std::function<void(const std::string&)>& report) {
    Audited results;
    for (auto players = store.playersAfter("", kPlayersAtOnce); !players.empty();
         players = store.playersAfter(players.back().id, kPlayersAtOnce)) {
        for (const Player& player : players) {
            results.dailies += auditDailies(store, player, report);
            results.inSets += auditSetLogs(store, player, report);
        }
    }
    store.forEachCode([&](const std::string& set, int puzzle, const std::string& code) {
        try {
            parseShareCode(code);
        } catch (const InputError& error) {
            report(placeInSet(set, puzzle) + ": " + error.what());
        }
    });
    std::ranges::for_each(store.contradictions(), report);
    return results;
}

} // namespace orime::server
