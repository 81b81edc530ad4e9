#pragma once

#include <cstdint>

#include <QColor>

namespace orime {

/// A scene is dimmed in the dark theme, and has no backdrop in high contrast.
enum class Lighting : std::uint8_t { Day, Dusk, Plain };

/// What suits the theme in force.
Lighting themeLighting();

/// A colour of the backdrop in that light. Figures keep their own.
QColor litBy(Lighting lighting, const QColor& colour);

} // namespace orime
