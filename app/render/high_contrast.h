#pragma once

#include "app/render/theme.h"

namespace orime {

/// The two colours that a high-contrast theme is made of.
struct Contrast {
    QColor ground;
    QColor ink;

    /// White on black, or black on white.
    static Contrast of(Scheme scheme);

    bool operator==(const Contrast&) const = default;
};

/// All text is in the ink, on the bare ground, and every card and button has an outline.
Theme highContrastTheme(const Contrast& contrast, PaperKind paper = PaperKind::Vermilion);

} // namespace orime
