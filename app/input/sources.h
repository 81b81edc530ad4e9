#pragma once

#include <string_view>

#include "generator/formats/puzzle_file.h"

// Where what a person types, pastes or drops comes in, in the window and on the command line alike. Texts and
// paths are in UTF-8. Everything here throws InputError.
namespace orime {

struct SourcePuzzles {
    Pack pack;
    int codes = 0;       ///< how many of its puzzles came as share codes
    int unreadCodes = 0; ///< further codes, which have a typo or need a newer version
};

/// As readPack, but a card gives its puzzle, and any other kind of file is refused as what it is.
Pack readSourceFile(std::string_view path);

/// A file's puzzles, those of every code in a message, or the one of a fold sequence.
SourcePuzzles readSource(std::string_view source);

/// As readSource where one puzzle is wanted: a pack's file is refused, and a message gives its first code.
Puzzle readOnePuzzle(std::string_view source);

} // namespace orime
