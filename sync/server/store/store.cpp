// Transactions and players. Each other subject has a file of its own.
#include "sync/server/store/store.h"

#include "generator/modes/registry.h"
#include "sync/protocol/crypto.h"
#include "sync/server/store/schema.h"

namespace orime::server {
namespace {

std::optional<Player> onlyPlayer(const std::vector<Row>& rows) {
    return rows.empty() ? std::nullopt : std::optional(playerAt(rows[0], 0));
}

/// Two keys may share a lock, which only makes one wait for the other.
Lock lockOf(const std::string& publicKey) {
    const std::string hash = protocol::toHex(protocol::sha256(publicKey));
    return Lock{std::stoll(hash.substr(0, 15), nullptr, 16)};
}

} // namespace

Player playerAt(const Row& row, int first) {
    return {row.text(first), row.text(first + 1), row.text(first + 2)};
}

int Store::version() {
    return schemaVersionOf(database_);
}

void Store::migrate() {
    database_.write([&] { migrateSchema(database_, latestSchemaVersion()); });
}

void Store::write(const std::vector<std::string>& publicKeys, const std::function<void()>& work) {
    std::set<Lock> locks;
    for (const std::string& key : publicKeys) {
        locks.insert(lockOf(key));
    }
    database_.write([&] {
        database_.lock(locks);
        work();
    });
}

bool Store::canWrite() {
    try {
        database_.write([] {});
        return true;
    } catch (const DatabaseError&) {
        return false;
    }
}

void Store::read(const std::function<void()>& work) {
    database_.read(work);
}

void Store::rehearseWrite() {
    database_.lock({Lock::Shared});
    for (const std::string& table : tablesAt(latestSchemaVersion())) {
        database_.run("DELETE FROM " + table + " WHERE 1 = 0");
    }
    // Only a row that is really written meets a full disk.
    database_.run("DELETE FROM migrations WHERE version = 1");
    database_.run("INSERT INTO migrations (version) VALUES (1)");
}

std::optional<Player> Store::playerWithAlias(const std::string& alias) {
    return onlyPlayer(database_.run("SELECT id, public_key, alias FROM players WHERE alias = ?", alias));
}

std::optional<Player> Store::playerWithId(const std::string& id) {
    return onlyPlayer(database_.run("SELECT id, public_key, alias FROM players WHERE id = ?", id));
}

std::optional<Player> Store::playerWithKey(const std::string& publicKey) {
    return onlyPlayer(
        database_.run("SELECT id, public_key, alias FROM players WHERE public_key = ?", publicKey));
}

std::optional<Player> Store::playerWithCredential(const std::string& hash) {
    return onlyPlayer(database_.run(
        "SELECT id, public_key, alias FROM credentials JOIN players ON id = player WHERE hash = ?", hash));
}

std::vector<Player> Store::playersAfter(const std::string& id, int limit) {
    std::vector<Player> players;
    for (const Row& row : database_.run(
             "SELECT id, public_key, alias FROM players WHERE id > ? ORDER BY id LIMIT ?", id, limit)) {
        players.push_back(playerAt(row, 0));
    }
    return players;
}

bool Store::addPlayer(const Player& player) {
    database_.run(
        "INSERT INTO players (id, public_key, alias) VALUES (?, ?, ?) ON CONFLICT (alias) DO NOTHING",
        player.id, player.publicKey, player.alias);
    return playerWithId(player.id).has_value();
}

void Store::addCredential(const Player& player, const std::string& hash, int kept) {
    const std::int64_t serial =
        database_.run("SELECT COALESCE(MAX(serial), 0) + 1 FROM credentials WHERE player = ?", player.id)[0]
            .largeCount(0);
    database_.run("INSERT INTO credentials (hash, player, serial) VALUES (?, ?, ?)", hash, player.id, serial);
    database_.run("DELETE FROM credentials WHERE player = ? AND serial <= ?", player.id, serial - kept);
}

void Store::erase(const Player& player) {
    for (const Row& row :
         database_.run("SELECT day, mode, folds, hints FROM daily_results WHERE player = ?", player.id)) {
        countDaily(parseDate(row.text(0)), parseMode(row.text(1)), {row.count(2), row.count(3)}, -1);
    }
    for (const Row& row :
         database_.run("SELECT mode, period, points FROM points WHERE player = ?", player.id)) {
        countPoints(parseMode(row.text(0)), row.text(1), row.count(2), -1);
    }
    lockGroups();
    for (const protocol::Group& group : groupsOf(player)) {
        removeMember(group.id, player.id);
    }
    database_.run("DELETE FROM players WHERE id = ?", player.id);
}

} // namespace orime::server
