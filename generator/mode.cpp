#include "generator/mode.h"

#include <string>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "geometry/input_error.h"

namespace orime {

std::string_view nameOf(Mode mode) {
    return mode == Mode::Shape ? "shape" : "colour";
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
