#include "generator/mode.h"

#include <string>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "geometry/input_error.h"

namespace orime {

const ModeTraits& traitsOf(Mode mode) {
    static constexpr std::array<ModeTraits, kModes.size()> kTraits{
        {{"shape", "Shape", "Today’s shape", Surface::Guide, true},
         {"colour", "Colour", "Today’s colours", Surface::Grid, false}}};
    return kTraits.at(static_cast<std::size_t>(mode));
}

std::string_view nameOf(Mode mode) {
    return traitsOf(mode).name;
}

Mode parseMode(std::string_view text) {
    const std::locale& ascii = std::locale::classic();
    const std::string name = boost::to_lower_copy(boost::trim_copy(std::string(text), ascii), ascii);
    if (name == "shape") {
        return Mode::Shape;
    }
    if (name == "colour" || name == "color") {
        return Mode::Colour;
    }
    throw InputError("unknown mode: it must be shape or colour");
}

} // namespace orime
