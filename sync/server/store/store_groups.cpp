#include "sync/server/store/store.h"

namespace orime::server {

void Store::lockGroups() {
    database_.lock({Lock::Shared});
}

std::optional<GroupRecord> Store::groupWithCode(const protocol::GroupCode& code) {
    const auto rows = database_.run("SELECT id, name FROM player_groups WHERE code = ?", code.text());
    return rows.empty() ? std::nullopt : std::optional(GroupRecord{rows[0].text(0), rows[0].text(1), code});
}

std::vector<protocol::Group> Store::groupsOf(const Player& player) {
    std::vector<protocol::Group> groups;
    for (const Row& row : database_.run(R"(SELECT id, name, nickname, code, own.serial,
                 (SELECT MIN(serial) FROM members WHERE group_id = id),
                 (SELECT COUNT(*) FROM members WHERE group_id = id)
             FROM members AS own JOIN player_groups ON id = own.group_id WHERE own.player = ?)",
                                        player.id)) {
        const protocol::Group group{.id = row.text(0),
                                    .name = row.text(1),
                                    .nickname = row.text(2),
                                    .isOwner = row.largeCount(4) == row.largeCount(5),
                                    .members = row.count(6),
                                    .code = protocol::GroupCode::parse(row.text(3))};
        groups.push_back(group);
    }
    return groups;
}

std::vector<Member> Store::membersOf(const std::string& group) {
    std::vector<Member> members;
    for (const Row& row :
         database_.run("SELECT player, nickname FROM members WHERE group_id = ? ORDER BY serial", group)) {
        members.push_back({row.text(0), row.text(1)});
    }
    return members;
}

void Store::addGroup(const GroupRecord& group) {
    database_.run("INSERT INTO player_groups (id, name, code) VALUES (?, ?, ?)", group.id, group.name,
                  group.code.text());
}

void Store::replaceCode(const std::string& group, const protocol::GroupCode& code) {
    database_.run("UPDATE player_groups SET code = ? WHERE id = ?", code.text(), group);
}

void Store::putMember(const std::string& group, const Member& member) {
    database_.run(R"(INSERT INTO members (group_id, player, nickname, serial)
                      VALUES (?, ?, ?, (SELECT COALESCE(MAX(serial), 0) + 1 FROM members WHERE group_id = ?))
                      ON CONFLICT (player, group_id) DO UPDATE SET nickname = excluded.nickname)",
                  group, member.player, member.nickname, group);
}

void Store::removeMember(const std::string& group, const std::string& player) {
    database_.run("DELETE FROM members WHERE player = ? AND group_id = ?", player, group);
    database_.run(
        "DELETE FROM player_groups WHERE id = ? AND NOT EXISTS (SELECT 1 FROM members WHERE group_id = id)",
        group);
}

} // namespace orime::server
