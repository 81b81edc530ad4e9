#include "app/render/high_contrast.h"

namespace orime {

Contrast Contrast::of(Scheme scheme) {
    return scheme == Scheme::Dark ? Contrast{.ground = Qt::black, .ink = Qt::white}
                                  : Contrast{.ground = Qt::white, .ink = Qt::black};
}

Theme highContrastTheme(const Contrast& contrast, PaperKind paper) {
    const auto& [ground, ink] = contrast;
    const bool isDark = ground.lightness() < ink.lightness();
    Theme result = Theme::of(isDark ? Scheme::Dark : Scheme::Light, paper);
    result.ground = result.card = result.onAccent = ground;
    result.ink = result.muted = result.border = ink;
    result.hasPatterns = true;
    result.track = mixed(ground, ink, 0.3);
    result.guide = mixed(ground, ink, 0.45);
    result.faded = mixed(ground, ink, 0.65);
    if (isDark) {
        // Creases must differ from the target's outline, which is in the ink.
        result.accent = ink.blue() < ink.red() / 2 || ink.blue() < ink.green() / 2 ? 0x00ffff : 0xffff00;
        result.warning = 0xffb0a0;
        result.star = 0xffd700;
    } else {
        result.accent = 0x0000c8;
        result.warning = 0x9c0000;
        result.star = 0x7a5200;
    }
    return result;
}

} // namespace orime
