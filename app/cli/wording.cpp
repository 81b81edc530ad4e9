#include "app/cli/wording.h"

#include "generator/modes/registry.h"

namespace orime::cli {

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

void tellOfSkipped(const std::string& file, const Pack& pack, Console& console) {
    for (const CarriedPuzzle& puzzle : pack.carried) {
        console.complain(file + ": puzzle " + std::to_string(puzzle.place + 1) +
                         ": skipped, since its mode is not " + listOfModes() +
                         "; a newer version of Orime may have it");
    }
}

} // namespace orime::cli
