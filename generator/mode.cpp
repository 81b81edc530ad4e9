#include "generator/mode.h"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "generator/mode_kit.h"

namespace orime {

const ModeTraits& traitsOf(Mode mode) {
    return kitOf(mode).traits();
}

std::string_view nameOf(Mode mode) {
    return traitsOf(mode).name;
}

std::string listOfModes() {
    std::string list;
    for (const Mode mode : kModes) {
        if (!list.empty()) {
            list += mode == kModes.back() ? " or " : ", ";
        }
        list += nameOf(mode);
    }
    return list;
}

Mode parseMode(std::string_view text) {
    const std::locale& ascii = std::locale::classic();
    const std::string name = boost::to_lower_copy(boost::trim_copy(std::string(text), ascii), ascii);
    for (const Mode mode : kModes) {
        if (name == nameOf(mode) || std::ranges::count(traitsOf(mode).otherNames, name) > 0) {
            return mode;
        }
    }
    throw UnknownMode("unknown mode: it must be " + listOfModes());
}

} // namespace orime
