#pragma once

#include <optional>

#include <QImage>
#include <QString>

#include "generator/puzzle/puzzle.h"

namespace orime {

// The keywords of a card's texts. Both are standard in PNG.
inline constexpr auto kCardCodeField = "Description";
inline constexpr auto kCardNameField = "Title";

/// The puzzle in a card's texts or, where a chat has stripped those, in a QR code anywhere in the picture.
/// Throws InputError if its code has a typo.
std::optional<Puzzle> puzzleOnCard(const QImage& picture);

/// The same of a file; nothing if that is no picture. Throws InputError if it is one that cannot be read.
std::optional<Puzzle> readCard(const QString& path);

} // namespace orime
