#pragma once

#include <functional>
#include <optional>

#include "sync/server/rules/change.h"

// Who is asking. Refusals are thrown as Problem or InputError.
namespace orime::server {

/// Joins or renews. `admit` is called once the signature is good, with the player if the key is known, and
/// may throw to refuse.
Change openSession(Store& store, const Request& request,
                   const std::function<void(const std::optional<Player>&)>& admit);

/// The cookie's player, if it is a good one.
std::optional<Player> viewerOf(Store& store, const Request& request);

/// The cookie's player, who must also have signed a POST.
Player authenticate(Store& store, const Request& request);

/// A change to a known player's rows, which is refused if the player has been erased meanwhile.
Change changeFor(const Player& player, std::function<Response(Store&)> apply);

/// Refuses a body that names another player than the one who signed it.
void checkNamed(const Player& player, const std::string& named);

} // namespace orime::server
