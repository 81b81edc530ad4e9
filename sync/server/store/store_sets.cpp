#include "sync/server/store/store.h"

namespace orime::server {
namespace {

/// Of a row that begins with solved, folds, hints, tries and late.
protocol::SetResult setResultOf(const Row& row) {
    return {row.count(0) != 0, {row.count(1), row.count(2)}, row.count(3), row.count(4) != 0};
}

std::optional<std::string> textOrNull(const Row& row, int column) {
    return row.isNull(column) ? std::nullopt : std::optional(row.text(column));
}

std::optional<Date> dateOrNull(const Row& row, int column) {
    return row.isNull(column) ? std::nullopt : std::optional(parseDate(row.text(column)));
}

} // namespace

std::optional<SetRecord> Store::setWithId(const std::string& id) {
    const auto rows =
        database_.run(R"(SELECT group_id, giver, due, (SELECT COUNT(*) FROM set_puzzles WHERE set_id = id)
             FROM puzzle_sets WHERE id = ?)",
                      id);
    if (rows.empty()) {
        return std::nullopt;
    }
    return SetRecord{id, rows[0].text(0), textOrNull(rows[0], 1), dateOrNull(rows[0], 2), rows[0].count(3)};
}

int Store::countSets(const std::string& group) {
    return database_.run("SELECT COUNT(*) FROM puzzle_sets WHERE group_id = ?", group)[0].count(0);
}

std::vector<protocol::ListedSet> Store::setsOf(const std::string& group, const Player& viewer) {
    constexpr auto query = R"(SELECT id, given.name, due, nickname, giver, code, set_puzzles.name
        FROM puzzle_sets AS given JOIN set_puzzles ON set_id = id
        LEFT JOIN members ON player = giver AND members.group_id = given.group_id
        WHERE given.group_id = ? ORDER BY given.serial DESC, puzzle)";
    std::vector<protocol::ListedSet> sets;
    database_.forEach(query, Database::cellsOf(group), [&](const Row& row) {
        if (sets.empty() || sets.back().contents.id != row.text(0)) {
            sets.push_back({{row.text(0), row.text(1), dateOrNull(row, 2)},
                            textOrNull(row, 3),
                            row.text(4) == viewer.id});
        }
        sets.back().contents.puzzles.push_back({row.text(5), row.text(6)});
    });
    return sets;
}

std::optional<std::string> Store::codeOf(const std::string& set, int puzzle) {
    const auto rows =
        database_.run("SELECT code FROM set_puzzles WHERE set_id = ? AND puzzle = ?", set, puzzle);
    return rows.empty() ? std::nullopt : std::optional(rows[0].text(0));
}

void Store::forEachCode(const std::function<void(const std::string&, int, const std::string&)>& visit) {
    database_.forEach("SELECT set_id, puzzle, code FROM set_puzzles", {},
                      [&](const Row& row) { visit(row.text(0), row.count(1), row.text(2)); });
}

void Store::addSet(const std::string& group, const Player& giver, const protocol::SetContents& set) {
    database_.run(R"(INSERT INTO puzzle_sets (id, group_id, serial, giver, name, due)
             VALUES (?, ?, (SELECT COALESCE(MAX(serial), 0) + 1 FROM puzzle_sets WHERE group_id = ?), ?, ?, ?))",
                  set.id, group, group, giver.id, set.name, set.due);
    int number = 0;
    for (const protocol::SetPuzzle& puzzle : set.puzzles) {
        database_.run("INSERT INTO set_puzzles (set_id, puzzle, code, name) VALUES (?, ?, ?, ?)", set.id,
                      ++number, puzzle.code, puzzle.name);
    }
}

void Store::eraseSet(const std::string& id) {
    database_.run("DELETE FROM puzzle_sets WHERE id = ?", id);
}

std::optional<protocol::SetResult> Store::setResult(const Player& player, const std::string& set,
                                                    int puzzle) {
    const auto rows = database_.run(R"(SELECT solved, folds, hints, tries, late FROM set_results
             WHERE set_id = ? AND puzzle = ? AND player = ?)",
                                    set, puzzle, player.id);
    return rows.empty() ? std::nullopt : std::optional(setResultOf(rows[0]));
}

void Store::putSetLog(const Player& player, const std::string& group, const SetLogRecord& record) {
    const protocol::SetResult& result = record.result;
    database_.run(R"(INSERT INTO set_results
                 (set_id, puzzle, player, group_id, solved, folds, hints, tries, late, signature, body)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (set_id, puzzle, player) DO UPDATE SET solved = excluded.solved, folds = excluded.folds,
                 hints = excluded.hints, tries = excluded.tries, late = excluded.late,
                 signature = excluded.signature, body = excluded.body)",
                  record.set, record.puzzle, player.id, group, result.isSolved ? 1 : 0, result.score.folds,
                  result.score.hints, result.tries, result.isLate ? 1 : 0, record.signature,
                  QByteArray::fromStdString(record.body));
}

std::vector<SetLogRecord> Store::setLogsOf(const Player& player) {
    std::vector<SetLogRecord> records;
    for (const Row& row :
         database_.run(R"(SELECT solved, folds, hints, tries, late, set_id, puzzle, body, signature
             FROM set_results WHERE player = ?)",
                       player.id)) {
        records.push_back({row.text(5), row.count(6), setResultOf(row), row.text(7), row.text(8)});
    }
    return records;
}

std::map<std::string, std::vector<std::optional<protocol::SetResult>>> Store::resultsIn(
    const SetRecord& set) {
    std::map<std::string, std::vector<std::optional<protocol::SetResult>>> results;
    database_.forEach(
        "SELECT solved, folds, hints, tries, late, player, puzzle FROM set_results WHERE set_id = ?",
        Database::cellsOf(set.id), [&](const Row& row) {
            auto& ofPlayer = results.try_emplace(row.text(5), set.puzzles).first->second;
            ofPlayer.at(row.count(6) - 1) = setResultOf(row);
        });
    return results;
}

LogBodies Store::logsAt(const std::string& set, int puzzle) {
    LogBodies logs;
    for (const Row& row :
         database_.run("SELECT player, body FROM set_results WHERE set_id = ? AND puzzle = ?", set, puzzle)) {
        logs[row.text(0)] = row.text(1);
    }
    return logs;
}

} // namespace orime::server
