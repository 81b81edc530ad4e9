#pragma once

#include <functional>

#include <QWidget>

#include "sync/client/link.h"

namespace orime {

/// Asks before a deal uses up the open ranked puzzle, and says what that means on this server.
void askToGiveUp(QWidget* owner, const client::Link& link, const std::function<void()>& deal);

} // namespace orime
