#pragma once

#include <span>
#include <string>
#include <string_view>

#include "generator/puzzle/goal.h"
#include "generator/puzzle/mode.h"
#include "geometry/input_error.h"
#include "geometry/sheet.h"

// The registry of modes: the one place outside a mode's folder that knows of its kit.
namespace orime {

class ModeKit;

/// A mode, or in a code a sheet, that this version lacks. A later one may have it, so what holds it is not
/// damaged.
class UnknownMode : public InputError {
public:
    using InputError::InputError;
};

const ModeKit& kitOf(Mode mode);
const ModeTraits& traitsOf(Mode mode);

/// As files, flags and the protocol have it, such as "shape".
std::string_view nameOf(Mode mode);

/// Every mode's name, for a message or a help text: "a, b or c".
std::string listOfModes();

/// Takes any letter case, and a mode's other names. Throws UnknownMode.
Mode parseMode(std::string_view text);

/// The sheets that the mode's puzzles may start from. The first is the square.
std::span<const Sheet> sheetsOf(Mode mode);

/// Throws InputError unless the sheet is one of those.
void checkSheet(Mode mode, Sheet sheet);

/// For a puzzle that names no mode. It lists them.
InputError missingModeError();

/// The reverse of Goal::encode. Throws InputError.
GoalPtr decodeGoal(const nlohmann::json& encoded);

} // namespace orime
