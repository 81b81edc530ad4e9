#include "sync/protocol/crypto.h"
#include "sync/server/store/store.h"

namespace orime::server {
namespace {

std::optional<GroupRecord> onlyGroup(const std::vector<Row>& rows) {
    if (rows.empty()) {
        return std::nullopt;
    }
    const Row& row = rows[0];
    return GroupRecord{row.text(0), row.text(1), protocol::GroupCode::parse(row.text(2)), row.count(3) == 0};
}

std::string keyHashOf(const Player& player) {
    return protocol::toHex(protocol::sha256(player.publicKey));
}

} // namespace

void Store::lockGroups() {
    database_.lock({Lock::Shared});
}

std::optional<GroupRecord> Store::groupWithCode(const protocol::GroupCode& code) {
    return onlyGroup(
        database_.run("SELECT id, name, code, closed FROM player_groups WHERE code = ?", code.text()));
}

std::optional<GroupRecord> Store::groupWithId(const std::string& id) {
    return onlyGroup(database_.run("SELECT id, name, code, closed FROM player_groups WHERE id = ?", id));
}

std::vector<protocol::Group> Store::groupsOf(const Player& player) {
    std::vector<protocol::Group> groups;
    for (const Row& row : database_.run(R"(SELECT id, name, nickname, code, own.serial,
                 (SELECT MIN(serial) FROM members WHERE group_id = id),
                 (SELECT COUNT(*) FROM members WHERE group_id = id), closed
             FROM members AS own JOIN player_groups ON id = own.group_id WHERE own.player = ?)",
                                        player.id)) {
        const protocol::Group group{.id = row.text(0),
                                    .name = row.text(1),
                                    .nickname = row.text(2),
                                    .isOwner = row.largeCount(4) == row.largeCount(5),
                                    .members = row.count(6),
                                    .code = protocol::GroupCode::parse(row.text(3)),
                                    .isOpen = row.count(7) == 0};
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

void Store::updateGroup(const GroupRecord& group) {
    database_.run("UPDATE player_groups SET name = ?, code = ?, closed = ? WHERE id = ?", group.name,
                  group.code.text(), group.isOpen ? 0 : 1, group.id);
}

void Store::putMember(const std::string& group, const Member& member) {
    database_.run(R"(INSERT INTO members (group_id, player, nickname, serial)
                      VALUES (?, ?, ?, (SELECT COALESCE(MAX(serial), 0) + 1 FROM members WHERE group_id = ?))
                      ON CONFLICT (player, group_id) DO UPDATE SET nickname = excluded.nickname)",
                  group, member.player, member.nickname, group);
}

void Store::makeOwner(const std::string& group, const std::string& player) {
    database_.run(R"(UPDATE members SET serial = (SELECT MIN(serial) - 1 FROM members WHERE group_id = ?)
                      WHERE player = ? AND group_id = ?)",
                  group, player, group);
}

void Store::removeMember(const std::string& group, const std::string& player) {
    database_.run("UPDATE puzzle_sets SET giver = NULL WHERE group_id = ? AND giver = ?", group, player);
    database_.run("DELETE FROM members WHERE player = ? AND group_id = ?", player, group);
    database_.run(
        "DELETE FROM player_groups WHERE id = ? AND NOT EXISTS (SELECT 1 FROM members WHERE group_id = id)",
        group);
}

void Store::noteRemoval(const std::string& group, const Player& player) {
    database_.run("INSERT INTO removals (group_id, key_hash) VALUES (?, ?)", group, keyHashOf(player));
}

std::vector<std::string> Store::removalsOf(const Player& player) {
    std::vector<std::string> groups;
    for (const Row& row : database_.run("SELECT group_id FROM removals WHERE key_hash = ? ORDER BY group_id",
                                        keyHashOf(player))) {
        groups.push_back(row.text(0));
    }
    return groups;
}

} // namespace orime::server
