// The registry of modes: the one place outside a mode's folder that knows of its kit.
#include "generator/mode_kit.h"

#include <algorithm>
#include <optional>

#include "generator/colour/colour_kit.h"
#include "generator/shape/shape_kit.h"
#include "generator/tone/tone_kit.h"

namespace orime {
namespace {

using KitGetter = const ModeKit& (*)();

constexpr std::optional<KitGetter> entryOf(Mode mode) {
    switch (mode) {
        case Mode::Shape:
            return shapeKit;
        case Mode::Colour:
            return colourKit;
        case Mode::Tone:
            return toneKit;
    }
    return std::nullopt;
}

static_assert(std::ranges::all_of(kModes, [](Mode mode) { return entryOf(mode).has_value(); }),
              "a mode of kModes has no entry here");
static_assert(!entryOf(static_cast<Mode>(kModes.size())), "a mode that has an entry here is not in kModes");

} // namespace

const ModeKit& kitOf(Mode mode) {
    return entryOf(mode).value()();
}

} // namespace orime
