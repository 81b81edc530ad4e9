#pragma once

#include <cstdint>

#include <QRectF>
#include <QTransform>

namespace orime {

/// How a figure moves when it comes to life.
enum class Gait : std::uint8_t { Sway, Bob, Hop, Glide, Turn };

/// Every gait starts from rest, and has died down after this long.
inline constexpr double kSettleSeconds = 3;

/// Where the gait has taken a figure that rests in `bounds`, in pixels.
QTransform swingOf(Gait gait, const QRectF& bounds, double seconds);

/// All that a figure and its shadow can touch, whatever its gait.
QRectF reachOf(const QRectF& bounds);

} // namespace orime
