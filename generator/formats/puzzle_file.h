#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "generator/puzzle/puzzle.h"

// `.orime` files. Everything that reads throws InputError, naming the cause and the place.
namespace orime {

inline constexpr std::size_t kMaxPuzzleFileBytes = std::size_t{4} << 20U;

/// A puzzle of a mode that this version lacks.
struct CarriedPuzzle {
    std::size_t place = 0; ///< in its pack's file, from 0
    std::string json;
};

struct Pack {
    std::string name;
    std::vector<Puzzle> puzzles;
    /// Those of modes that this version lacks, in order, so that writing the pack again loses none.
    std::vector<CarriedPuzzle> carried;
    bool hidesAnswers = false; ///< its file has share codes in place of solutions
};

/// The pack to hand out. It loses those carried puzzles that this version cannot turn into codes.
Pack withoutAnswers(Pack pack);

/// The pack that stands for one puzzle, as reading that puzzle's file gives it.
Pack packOf(const Puzzle& puzzle);
bool standsForOnePuzzle(const Pack& pack);

/// A file's bytes. A file of one puzzle gives a pack of one, with the puzzle's name, or throws
/// UnknownMode.
Pack parsePack(std::string_view bytes);

/// A file's bytes; a pack is refused.
Puzzle parsePuzzle(std::string_view bytes);

Pack readPack(const std::filesystem::path& path);

/// What a person names a puzzle by: a share code, the path of a file, or a fold sequence, which may
/// follow the name of a sheet.
Puzzle openPuzzle(std::string_view argument);

/// The file's fields. A Shape puzzle must have a solution.
nlohmann::json toJson(const Puzzle& puzzle);
nlohmann::json toJson(const Pack& pack);
/// The bytes of an `.orime` file. Throws InputError if it would be too large to be read again.
std::string puzzleFileOf(const Pack& pack);

/// The same file in two steps, and compact, for whoever changes a large pack: each puzzle's entry is made
/// once, and joining them is quick.
std::string fileEntryOf(const Puzzle& puzzle, bool asCode);
std::string puzzleFileOf(const std::string& name, const std::vector<std::string_view>& entries,
                         const std::vector<CarriedPuzzle>& carried);

} // namespace orime
