#pragma once

#include <functional>
#include <string>

#include "sync/server/store/store.h"

namespace orime::server {

/// How many results were checked.
struct Audited {
    int dailies = 0;
    int inSets = 0;
};

/// Checks every stored result again from its signed log, and the tables against each other. Reports each
/// fault as a line of text. A server may be running meanwhile.
Audited audit(Store& store, const std::function<void(const std::string&)>& report);

} // namespace orime::server
