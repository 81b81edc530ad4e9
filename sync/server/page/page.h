#pragma once

#include "sync/protocol/days.h"
#include "sync/server/http/message.h"
#include "sync/server/store/store.h"

namespace orime::server {

/// That date's dailies and that week's points, as one page with no script and nothing to fetch. Throws
/// Problem for a date that has not begun.
Response rankingsPage(Store& store, Date date, protocol::Time now);

} // namespace orime::server
