#pragma once

#include <functional>

#include <QWidget>

#include "app/player/records/practice_rating.h"

namespace orime {

/// Asks before a practice puzzle is skipped, and says what that costs.
void askToSkipPractice(QWidget* owner, RatingChange fall, const std::function<void()>& skip);

} // namespace orime
