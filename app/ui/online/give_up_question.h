#pragma once

#include <functional>

#include <QWidget>

namespace orime {

/// Asks before a deal uses up the open ranked puzzle, and says what that costs.
void askToGiveUp(QWidget* owner, const std::function<void()>& deal);

} // namespace orime
