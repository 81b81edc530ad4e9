#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace orime {

enum class Mode : std::uint8_t { Shape, Colour };

inline constexpr std::array kModes{Mode::Shape, Mode::Colour};

/// "shape" or "colour".
std::string_view nameOf(Mode mode);

/// Takes any letter case, and "color". Throws InputError.
Mode parseMode(std::string_view text);

} // namespace orime
