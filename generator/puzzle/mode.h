#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace orime {

enum class Mode : std::uint8_t { Shape, Colour, Tone, Cut };

/// In the order of their numbers, which share codes hold.
inline constexpr std::array kModes{Mode::Shape, Mode::Colour, Mode::Tone, Mode::Cut};

/// What a mode's paper is folded on.
enum class Surface : std::uint8_t {
    Guide, ///< layers of a sheet, along any line of the guide, towards a target that lies in place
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
    /// A fold may go behind as well as in front.
    bool foldsBehind = false;

    /// A pattern is printed through the paper, and one cut must free it. The target is what the cut leaves of
    /// the flat sheet, so the folded paper has no outline to fill.
    bool endsInCut = false;

    /// The target is the folded paper in its place, so a player can work backwards from it.
    constexpr bool foldsToOutline() const { return surface == Surface::Guide && !endsInCut; }
};

} // namespace orime
