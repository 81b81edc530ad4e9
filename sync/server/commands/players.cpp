// The commands that list players and groups, and remove a player.
#include <algorithm>
#include <iostream>
#include <map>

#include <nlohmann/json.hpp>
#include <spdlog/fmt/fmt.h>

#include "geometry/input_error.h"
#include "sync/server/commands/commands.h"
#include "sync/server/commands/reading.h"
#include "sync/server/rules/alias.h"
#include "sync/server/rules/names.h"
#include "sync/server/store/schema.h"

namespace orime::server {
namespace {

using nlohmann::ordered_json;

constexpr std::string_view kPlayerColumns = "{:<24}  {:>7}  {:<10}  {:>12}\n";

std::string textOf(const PlayerSummary& player) {
    return fmt::format(kPlayerColumns, player.alias, player.dailies,
                       player.lastDaily ? toString(*player.lastDaily) : "-", player.rankedGames);
}

std::string jsonOf(const PlayerSummary& player) {
    const ordered_json fields{
        {"player", player.id},
        {"alias", player.alias},
        {"dailies", player.dailies},
        {"last_daily", player.lastDaily ? ordered_json(toString(*player.lastDaily)) : nullptr},
        {"ranked_games", player.rankedGames}};
    return fields.dump() + '\n';
}

std::string textOf(const Roster& group) {
    std::string lines = fmt::format("{}  {}\n", group.id, group.name);
    for (const Roster::Entry& member : group.members) {
        lines += fmt::format("  {:<6}  {:<22}  {}\n", &member == group.members.data() ? "owner" : "member",
                             member.player.alias, member.nickname);
    }
    return lines;
}

std::string jsonOf(const Roster& group) {
    ordered_json members = ordered_json::array();
    for (const Roster::Entry& member : group.members) {
        members.push_back(
            {{"nickname", member.nickname}, {"alias", member.player.alias}, {"owner", members.empty()}});
    }
    return ordered_json{{"group", group.id}, {"name", group.name}, {"members", members}}.dump() + '\n';
}

Roster groupCalled(Store& store, const std::string& text) {
    std::vector<Roster> groups = store.rosters();
    // A player might name a group after another's id, so ids go first.
    if (const auto found = std::ranges::find(groups, text, &Roster::id); found != groups.end()) {
        return *found;
    }
    const std::string folded = foldedName(text);
    std::erase_if(groups, [&](const Roster& group) { return foldedName(group.name) != folded; });
    if (groups.size() != 1) {
        throw InputError(
            (groups.empty() ? "no group has the id or name \"" : "several groups have the name \"") + text +
            "\"; `orime-server groups` lists their ids");
    }
    return groups.front();
}

/// An older server may have let in two whose nicknames look the same, and erasing the wrong one is for good.
Player onlyMemberCalled(Roster group, const std::string& nickname) {
    const std::string folded = foldedName(nickname);
    std::erase_if(group.members,
                  [&](const Roster::Entry& member) { return foldedName(member.nickname) != folded; });
    if (group.members.empty()) {
        throw InputError("no member of that group has the nickname \"" + nickname + '"');
    }
    if (group.members.size() > 1) {
        throw InputError("several members have a nickname like that; remove one by their alias:\n" +
                         textOf(group));
    }
    return group.members.front().player;
}

void eraseChosen(const Location& location, const std::function<Player(Store&)>& choose) {
    if (versionOfExisting(location) != latestSchemaVersion()) {
        throw InputError(
            describe(location) +
            " is of an older version; serve it once, which migrates it, or use the older orime-server");
    }
    Store store(location);
    const Player player = choose(store);
    store.write({player.publicKey}, [&] { store.erase(player); });
    std::cout << "removed " << player.alias << ", with every result\n";
}

} // namespace

void listPlayers(const Options& options, bool asJson) {
    readAsLatest(options.database(), [&](Store& store) {
        if (!asJson) {
            std::cout << fmt::format(kPlayerColumns, "alias", "dailies", "last daily", "ranked games");
        }
        store.forEachPlayer(
            [&](const PlayerSummary& player) { std::cout << (asJson ? jsonOf(player) : textOf(player)); });
    });
}

void listGroups(const Options& options, bool asJson) {
    readAsLatest(options.database(), [&](Store& store) {
        std::multimap<std::string, Roster> byName;
        for (const Roster& group : store.rosters()) {
            byName.emplace(foldedName(group.name), group);
        }
        for (const auto& [name, group] : byName) {
            std::cout << (asJson ? jsonOf(group) : textOf(group));
        }
    });
}

void removePlayer(const Options& options, const std::string& alias) {
    eraseChosen(options.database(), [&](Store& store) {
        const std::optional<Player> player = store.playerWithAlias(tidyAlias(alias));
        if (!player) {
            throw InputError("no player has the alias \"" + alias + '"');
        }
        return *player;
    });
}

void removeMember(const Options& options, const std::string& group, const std::string& nickname) {
    eraseChosen(options.database(),
                [&](Store& store) { return onlyMemberCalled(groupCalled(store, group), nickname); });
}

} // namespace orime::server
