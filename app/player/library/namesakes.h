#pragma once

#include <optional>

#include "app/player/library/puzzle_library.h"

// What becomes of an imported pack whose name the library has already. What changes it throws InputError.
namespace orime {

/// An imported pack that seems to be a corrected copy of an earlier one: it came under the same name, and
/// they have puzzles in common.
struct Correction {
    KeptPackPtr older;
    KeptPackPtr newer;
    int inCommon = 0;
};

std::optional<Correction> correctionBy(const KeptPackPtr& imported, const PuzzleLibrary& library);

/// Puts a number after its name if another pack has that name.
void setApart(const KeptPack& imported, PuzzleLibrary& library);

/// The newer takes the older's name and place. Stars belong to puzzles, so they stay.
void replaceOlder(const Correction& correction, PuzzleLibrary& library);

} // namespace orime
