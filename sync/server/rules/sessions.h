#pragma once

#include <functional>
#include <optional>
#include <string>

#include "sync/protocol/requests.h"
#include "sync/server/rules/change.h"

// Who is asking. Refusals are thrown as Problem or InputError.
namespace orime::server {

/// Called once the signature is good, with the player if the key is known. It may throw to refuse.
using Admit = std::function<void(const protocol::JoinRequest&, const std::optional<Player>& known)>;

/// Joins or renews.
Change openSession(Store& store, const Request& request, const Admit& admit);

/// The same in any letter case and spacing. The time that it takes to compare two tells nothing of the code.
std::string hashOfJoinCode(const std::string& code);

/// As the store knows the request's cookie; empty if it has none.
std::string credentialHashOf(const Request& request);

/// The cookie's player, if it is a good one.
std::optional<Player> viewerOf(Store& store, const Request& request);

/// The cookie's player, who must also have signed a POST.
Player authenticate(Store& store, const Request& request);

/// The same, for a cookie that has been looked up already.
Player authenticate(const std::optional<FoundRun>& found, const Request& request);

/// A change to a known player's rows, which is refused if the player has been erased meanwhile.
Change changeFor(const Player& player, std::function<Response(Store&)> apply);

/// Refuses a body that names another player than the one who signed it.
void checkNamed(const Player& player, const std::string& named);

} // namespace orime::server
