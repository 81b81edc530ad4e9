#pragma once

#include "app/render/theme.h"

namespace orime {

/// Puts the theme in force, with the application's palette and font. Every widget gets a QEvent::StyleChange,
/// and is repainted.
void applyTheme(const Theme& next);

} // namespace orime
