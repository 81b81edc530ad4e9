// What the host sets, and is shown.
#include "sync/server/store/store.h"

namespace orime::server {
namespace {

std::string keyOf(Setting name) {
    return name == Setting::Title ? "title" : "join_code_hash";
}

} // namespace

std::string Store::setting(Setting name) {
    const auto rows = database_.run("SELECT value FROM settings WHERE name = ?", keyOf(name));
    return rows.empty() ? "" : rows[0].text(0);
}

void Store::putSetting(Setting name, const std::string& value) {
    database_.run(
        "INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = "
        "excluded.value",
        keyOf(name), value);
}

Totals Store::totals() {
    const Row row =
        database_.run(R"(SELECT (SELECT COUNT(*) FROM players), (SELECT COUNT(*) FROM player_groups),
        (SELECT SUM(players) FROM daily_counts), (SELECT SUM(games) FROM bands))")[0];
    return {row.largeCount(0), row.largeCount(1), row.largeCount(2), row.largeCount(3)};
}

void Store::forEachPlayer(const std::function<void(const PlayerSummary&)>& visit) {
    constexpr auto query = R"(SELECT id, alias, (SELECT COUNT(*) FROM daily_results WHERE player = id),
            (SELECT MAX(day) FROM daily_results WHERE player = id), (SELECT SUM(games) FROM ratings WHERE player = id)
        FROM players ORDER BY alias)";
    database_.forEach(query, {}, [&](const Row& row) {
        visit({row.text(0), row.text(1), row.count(2),
               row.isNull(3) ? std::nullopt : std::optional(parseDate(row.text(3))), row.count(4)});
    });
}

std::vector<Roster> Store::rosters() {
    constexpr auto query = R"(SELECT group_id, name, player, public_key, alias, nickname
        FROM members JOIN player_groups ON player_groups.id = group_id JOIN players ON players.id = player
        ORDER BY group_id, serial)";
    std::vector<Roster> all;
    database_.forEach(query, {}, [&](const Row& row) {
        if (all.empty() || all.back().id != row.text(0)) {
            all.push_back({row.text(0), row.text(1)});
        }
        all.back().members.push_back({playerAt(row, 2), row.text(5)});
    });
    return all;
}

} // namespace orime::server
