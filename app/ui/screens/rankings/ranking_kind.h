#pragma once

#include <cstdint>

namespace orime {

/// What a public table ranks by, in the order in which they are offered.
enum class RankingKind : std::uint8_t { Daily, WeekPoints, AllPoints, Rating };

} // namespace orime
