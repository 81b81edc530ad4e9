#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "geometry/input_error.h"

namespace orime {

enum class Mode : std::uint8_t { Shape, Colour, Tone };

/// In the order of their numbers, which share codes hold.
inline constexpr std::array kModes{Mode::Shape, Mode::Colour, Mode::Tone};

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
    const char* puzzleTitle;                      ///< "A Shape puzzle", for one that has no name
    std::span<const std::string_view> otherNames; ///< that read as its name, in lower case
    /// The face that shows counts, so a fold may go behind as well as in front.
    bool hasTones = false;
};

/// A mode that this version lacks. A later one may have it, so what holds it is not damaged.
class UnknownMode : public InputError {
public:
    using InputError::InputError;
};

const ModeTraits& traitsOf(Mode mode);

/// As files, flags and the protocol have it, such as "shape".
std::string_view nameOf(Mode mode);

/// Every mode's name, for a message or a help text: "a, b or c".
std::string listOfModes();

/// Takes any letter case, and a mode's other names. Throws UnknownMode.
Mode parseMode(std::string_view text);

} // namespace orime
