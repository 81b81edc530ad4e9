// The registry of modes: the one place outside a mode's folder that knows of its kit.
#include "generator/mode_kit.h"

#include <algorithm>
#include <array>

#include "generator/colour/colour_kit.h"
#include "generator/shape/shape_kit.h"

namespace orime {
namespace {

struct ModeEntry {
    Mode mode;
    const ModeKit& (*kit)();
};

constexpr std::array kRegistry{
    ModeEntry{Mode::Shape, shapeKit},
    ModeEntry{Mode::Colour, colourKit},
};

static_assert(std::ranges::equal(kRegistry, kModes, {}, &ModeEntry::mode),
              "every mode of kModes needs its entry here, in the same order");

} // namespace

const ModeKit& kitOf(Mode mode) {
    return kRegistry.at(static_cast<std::size_t>(mode)).kit();
}

} // namespace orime
