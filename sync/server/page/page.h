#pragma once

#include <string>

#include "sync/protocol/days.h"
#include "sync/server/http/message.h"
#include "sync/server/store/store.h"

namespace orime::server {

/// What a visitor has asked to see.
struct PageView {
    Date date;
    std::string table; ///< the one that does not begin at its top, such as "daily-shape"
    int offset = 0;    ///< where that one begins
};

/// That date's dailies, that week's points and the ratings, as one page with no script and nothing to fetch.
/// It tells how to join, with the address for players unless that is empty. Throws Problem for a date that
/// has not begun.
Response rankingsPage(Store& store, const std::string& address, const PageView& view, protocol::Time now);

} // namespace orime::server
