#include "app/scenery/lighting.h"

#include "app/render/theme.h"

namespace orime {

Lighting themeLighting() {
    const bool isHighContrast = theme().border == theme().ink;
    if (isHighContrast) {
        return Lighting::Plain;
    }
    return theme().isDark() ? Lighting::Dusk : Lighting::Day;
}

QColor litBy(Lighting lighting, const QColor& colour) {
    if (lighting == Lighting::Plain) {
        return theme().ground;
    }
    // Squaring deepens a colour as it darkens it, where a grey veil would muddy it.
    const auto dimmed = [](float part, float most) { return 0.04F + most * (part + part * part) / 2; };
    return lighting == Lighting::Day
               ? colour
               : QColor::fromRgbF(dimmed(colour.redF(), 0.46F), dimmed(colour.greenF(), 0.45F),
                                  dimmed(colour.blueF(), 0.56F) + 0.05F);
}

} // namespace orime
