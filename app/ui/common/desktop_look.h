#pragma once

#include <optional>

#include "app/render/high_contrast.h"

namespace orime {

/// How the player has set up the desktop. The settings that say "System" follow it.
struct DesktopLook {
    Scheme scheme = Scheme::Light;
    std::optional<Contrast> contrast; ///< only where the desktop has a high one
    bool reducedMotion = false;
    double textScale = 1; ///< its text's size over the game's usual one

    bool operator==(const DesktopLook&) const = default;
};

} // namespace orime
