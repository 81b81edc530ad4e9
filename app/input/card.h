#pragma once

#include <optional>

#include <QString>

#include "generator/puzzle/puzzle.h"

namespace orime {

// The keywords of a card's texts. Both are standard in PNG.
inline constexpr auto kCardCodeField = "Description";
inline constexpr auto kCardNameField = "Title";

/// The puzzle of a PNG card; nothing for any other file, or a card whose texts have been stripped. Throws
/// InputError if its code has a typo.
std::optional<Puzzle> readCard(const QString& path);

} // namespace orime
