#include "sync/server/rules/sessions.h"

#include "sync/protocol/constants.h"
#include "sync/protocol/crypto.h"
#include "sync/protocol/requests.h"
#include "sync/server/rules/alias.h"
#include "sync/server/rules/names.h"

namespace orime::server {
namespace {

using protocol::Code;
using protocol::Problem;

constexpr int kCredentialsKept = 8;
constexpr std::size_t kCredentialBytes = 32;
constexpr std::size_t kPlayerIdBytes = 16;

/// A credential is 256 random bits, so a fast hash without salt hides it.
std::string hashOf(std::string_view credential) {
    return protocol::toHex(protocol::sha256(credential));
}

void checkSignature(const std::string& publicKey, const Request& request) {
    if (!protocol::verify(publicKey, request.signature, request.path(), request.body)) {
        throw Problem(Code::BadSignature, "Orime-Signature is not this key's signature of the path and body");
    }
}

/// The cookie's player, if it has one, and that one has signed any POST.
Player checkedSender(const std::optional<Player>& player, const Request& request) {
    if (!player) {
        throw Problem(Code::BadCredential, "the session's cookie is missing or no longer valid");
    }
    if (request.method != "GET") {
        checkSignature(player->publicKey, request);
    }
    return *player;
}

/// The key's player, if it has one. A renewal must name that very player.
std::optional<Player> knownPlayer(Store& store, const protocol::JoinRequest& join) {
    if (!join.player) {
        return store.playerWithKey(join.publicKey);
    }
    std::optional<Player> player = store.playerWithId(*join.player);
    if (!player) {
        throw Problem(Code::UnknownPlayer, "this server has no such player");
    }
    if (player->publicKey != join.publicKey) {
        throw Problem(Code::BadSignature, "the player has another key");
    }
    return player;
}

Player createPlayer(Store& store, const std::string& publicKey) {
    Player player{protocol::toHex(protocol::randomBytes(kPlayerIdBytes)), publicKey, randomAlias(0)};
    for (int tries = 1; !store.addPlayer(player); ++tries) {
        player.alias = randomAlias(tries);
    }
    return player;
}

Response startSession(const protocol::JoinRequest& join, Store& store) {
    // Looked up again, since a copy of this request may have got in between.
    const std::optional<Player> known = knownPlayer(store, join);
    const Player player = known ? *known : createPlayer(store, join.publicKey);
    const std::string credential = protocol::toHex(protocol::randomBytes(kCredentialBytes));
    store.addCredential(player, hashOf(credential), kCredentialsKept);
    Response response{known ? 200 : 201, protocol::Session{player.id, player.alias}.encode()};
    response.headers.emplace_back("Set-Cookie", std::string(protocol::kCookiePrefix) + credential +
                                                    "; Path=/; HttpOnly; Secure; SameSite=Strict");
    return response;
}

} // namespace

Change openSession(Store& store, const Request& request, const Admit& admit) {
    auto join = protocol::JoinRequest::parse(request.body);
    checkSignature(join.publicKey, request);
    const std::optional<Player> known = knownPlayer(store, join);
    admit(join, known);
    if (known) {
        join.player = known->id; // so that one who is erased meanwhile is not made anew, unadmitted
    }
    return {join.publicKey, std::bind_front(startSession, join)};
}

std::string hashOfJoinCode(const std::string& code) {
    return hashOf(foldedName(code));
}

std::string credentialHashOf(const Request& request) {
    const std::optional<std::string_view> credential = request.credential();
    return credential ? hashOf(*credential) : "";
}

std::optional<Player> viewerOf(Store& store, const Request& request) {
    const std::string hash = credentialHashOf(request);
    return hash.empty() ? std::nullopt : store.playerWithCredential(hash);
}

Player authenticate(Store& store, const Request& request) {
    return checkedSender(viewerOf(store, request), request);
}

Player authenticate(const std::optional<FoundRun>& found, const Request& request) {
    return checkedSender(found ? std::optional(found->player()) : std::nullopt, request);
}

Change changeFor(const Player& player, std::function<Response(Store&)> apply) {
    return {player.publicKey, [id = player.id, work = std::move(apply)](Store& store) {
                return store.playerWithId(id)
                           ? work(store)
                           : responseTo({Code::BadCredential, "the player has been erased"});
            }};
}

void checkNamed(const Player& player, const std::string& named) {
    if (named != player.id) {
        throw Problem(Code::BadCredential, "the cookie is not that of the player named");
    }
}

} // namespace orime::server
