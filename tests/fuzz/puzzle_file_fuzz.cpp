#include <nlohmann/json.hpp>

#include "generator/formats/puzzle_file.h"
#include "tests/fuzz/fuzzing.h"

namespace orime::test {
namespace {

void tryFile(std::string_view bytes) {
    const auto pack = unlessRefused([&] { return parsePack(bytes); });
    if (!pack) {
        return;
    }
    const nlohmann::json saved = toJson(*pack);
    require(toJson(parsePack(saved.dump())) == saved, "a saved pack reads back");
    for (const Puzzle& puzzle : pack->puzzles) {
        require(!puzzle.goal->start()->solved(), "no puzzle starts solved");
    }
}

} // namespace
} // namespace orime::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    orime::test::tryFile(orime::test::textOf(data, size));
    return 0;
}
