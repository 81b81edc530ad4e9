#pragma once

#include <functional>
#include <string>

#include "sync/server/store/store.h"

namespace orime::server {

/// Checks every stored daily result again from its signed log, and the tables against each other.
/// Reports each fault as a line of text, and gives the number of results. A server may be running meanwhile.
int audit(Store& store, const std::function<void(const std::string&)>& report);

} // namespace orime::server
