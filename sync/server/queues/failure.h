#pragma once

#include "sync/server/http/message.h"

namespace orime::server {

Response databaseIsAway();

/// The answer to the exception that is being handled. It logs those that are not the client's fault.
Response responseToFailure();

} // namespace orime::server
