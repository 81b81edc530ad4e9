#pragma once

#include <functional>
#include <optional>

#include <QWidget>

#include "app/player/records/practice_rating.h"

namespace orime {

/// Asks before a practice puzzle is skipped, and says what that costs. With no cost it skips at once.
void askToSkipPractice(QWidget* owner, const std::optional<RatingChange>& fall,
                       const std::function<void()>& skip);

} // namespace orime
