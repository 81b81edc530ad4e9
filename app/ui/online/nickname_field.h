#pragma once

#include "app/ui/online/request_dialog.h"
#include "sync/protocol/group_answers.h"

namespace orime {

/// Says who sees a nickname, and asks for one. It offers that of the group, which may be null.
TextField* addNickname(RequestDialog& dialog, const protocol::Group* like);

} // namespace orime
