#include "generator/modes/registry.h"

#include <algorithm>
#include <optional>
#include <span>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <nlohmann/json.hpp>

#include "generator/modes/colour/colour_kit.h"
#include "generator/modes/cut/cut_kit.h"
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
        case Mode::Cut:
            return cutKit;
    }
    return std::nullopt;
}

static_assert(std::ranges::all_of(kModes, [](Mode mode) { return entryOf(mode).has_value(); }),
              "a mode of kModes has no entry here");
static_assert(!entryOf(static_cast<Mode>(kModes.size())), "a mode that has an entry here is not in kModes");

std::string namesBeforeLast() {
    std::string names;
    for (const Mode mode : std::span(kModes).first<kModes.size() - 1>()) {
        names += names.empty() ? "" : ", ";
        names += nameOf(mode);
    }
    return names;
}

std::string lastName() {
    return std::string(nameOf(kModes.back()));
}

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
    return namesBeforeLast() + " or " + lastName();
}

Mode parseMode(std::string_view text) {
    const std::locale& ascii = std::locale::classic();
    const std::string name = boost::to_lower_copy(boost::trim_copy(std::string(text), ascii), ascii);
    for (const Mode mode : kModes) {
        if (name == nameOf(mode) || std::ranges::count(traitsOf(mode).otherNames, name) > 0) {
            return mode;
        }
    }
    throw UnknownMode(
        ErrorText::tr("unknown mode: it must be %1 or %2").arg(namesBeforeLast()).arg(lastName()));
}

std::span<const Sheet> sheetsOf(Mode mode) {
    return kitOf(mode).sheets();
}

void checkSheet(Mode mode, Sheet sheet) {
    if (std::ranges::count(sheetsOf(mode), sheet) == 0) {
        throw InputError(ErrorText::tr("a %1 puzzle cannot start from the sheet \"%2\"")
                             .arg(std::string(nameOf(mode)))
                             .arg(std::string(sheet.name())));
    }
}

InputError missingModeError() {
    return InputError(
        ErrorText::tr("a puzzle needs a \"mode\": %1 or %2").arg(namesBeforeLast()).arg(lastName()));
}

GoalPtr decodeGoal(const nlohmann::json& encoded) {
    const auto mode = encoded.find("mode");
    if (mode == encoded.end() || !mode->is_string()) {
        throw missingModeError();
    }
    return kitOf(parseMode(mode->get<std::string>())).decode(encoded);
}

} // namespace orime
