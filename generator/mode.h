#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace orime {

enum class Mode : std::uint8_t { Shape, Colour };

inline constexpr std::array kModes{Mode::Shape, Mode::Colour};

/// What a mode's paper is folded on.
enum class Surface : std::uint8_t {
    Guide, ///< layers of a square, along any line of the guide, towards a target that lies in place
    Grid,  ///< cells of colour, along their own lines, towards a target that may lie anywhere
};

/// What other code may ask of a mode, so that it never has to name one. The titles are English, and the game
/// translates them.
struct ModeTraits {
    std::string_view name;
    const char* title;      ///< "Shape"
    const char* dailyTitle; ///< "Today’s shape"
    Surface surface;
    /// Dye does not soak through real paper, so not every mode has a sheet to cut out and a crease pattern.
    bool foldsInRealPaper;
};

const ModeTraits& traitsOf(Mode mode);

/// "shape" or "colour".
std::string_view nameOf(Mode mode);

/// Takes any letter case, and "color". Throws InputError.
Mode parseMode(std::string_view text);

} // namespace orime
