#pragma once

#include <map>
#include <vector>

#include "sync/protocol/crypto.h"
#include "tests/sync/support/logs.h"
#include "tests/sync/support/wire.h"

namespace orime::test {

/// A player who speaks the protocol as its manual gives it, over one connection.
class WirePlayer {
public:
    /// Joins whatever a Wire can be made for.
    template <typename Server>
    explicit WirePlayer(const Server& server, protocol::SigningKey ownKey = protocol::SigningKey::generate())
        : wire(server), key(ownKey) {
        const nlohmann::json session = openSession().json();
        id = session.at("player");
        alias = session.at("alias");
    }

    /// A POST's bytes, signed, with the cookie.
    std::string signedRequest(const std::string& path, const std::string& body) const;

    /// Adds `player` unless it is there.
    std::string bodyOf(nlohmann::json fields) const;

    Http post(const std::string& path, const nlohmann::json& fields = nlohmann::json::object());
    Http get(const std::string& target);

    /// Joins again, or renews with `player`, and keeps any cookie that comes.
    Http openSession(nlohmann::json fields = nlohmann::json::object());

    static nlohmann::json textsOf(const Moves& moves);
    static nlohmann::json logOf(Date date, Mode mode, const Moves& moves);
    Http sendLog(Date date, Mode mode, const Moves& moves) {
        return post("/v1/logs", logOf(date, mode, moves));
    }

    /// The fields that give a new set of those puzzles.
    static nlohmann::json setOf(const std::string& group, const std::vector<Puzzle>& puzzles);
    Http sendSetLog(const std::string& set, int puzzle, const Moves& moves) {
        return post("/v1/sets/log", {{"set", set}, {"puzzle", puzzle}, {"moves", textsOf(moves)}});
    }
    /// A ranked move at the revision of `state`, which a 200 replaces.
    Http play(const std::string& move, Mode mode = Mode::Shape);

    /// Sends fifty copies of a POST at once, and counts the verdicts.
    std::map<std::string, int> postFifty(const ServerProcess& server, const std::string& path,
                                         const nlohmann::json& fields) const;

    /// Of the ranked puzzle in `state`.
    Folds solution() const;
    void winRanked();

    Wire wire;
    protocol::SigningKey key;
    std::string id;
    std::string alias;
    std::string cookie;
    nlohmann::json state{{"revision", 0}};
};

/// The bytes of a signed request to join.
std::string joinRequest(const protocol::SigningKey& key, nlohmann::json fields, Headers headers = {});

/// Each on a connection of its own, and all on their way before any answer is read. Counts the verdicts.
std::map<std::string, int> sendTogether(const ServerProcess& server,
                                        const std::vector<std::string>& requests);

} // namespace orime::test
