#include "generator/modes/registry.h"

#include <algorithm>
#include <optional>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <nlohmann/json.hpp>

#include "generator/modes/colour/colour_kit.h"
#include "generator/modes/shape/shape_kit.h"
#include "generator/modes/tone/tone_kit.h"
#include "generator/puzzle/mode_kit.h"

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

GoalPtr decodeGoal(const nlohmann::json& encoded) {
    const auto mode = encoded.find("mode");
    if (mode == encoded.end() || !mode->is_string()) {
        throw InputError(R"(a puzzle needs a "mode": )" + listOfModes());
    }
    return kitOf(parseMode(mode->get<std::string>())).decode(encoded);
}

} // namespace orime
