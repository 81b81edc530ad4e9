#include "game/move.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/paper.h"
#include "geometry/sheet.h"
#include "geometry/tone_lattice.h"
#include "tests/fuzz/fuzzing.h"

namespace orime::test {
namespace {

/// Past this many, exact paper is too slow to be worth a fuzzer's time.
constexpr std::size_t kMostExactFolds = 6;

void tryFolds(std::string_view text) {
    if (const auto move = unlessRefused([&] { return parseMove(text); })) {
        require(parseMove(toString(*move)) == *move, "a move's clean form reads back");
    }
    const auto folds = unlessRefused([&] { return parseFolds(text); });
    if (!folds) {
        return;
    }
    require(parseFolds(toString(*folds)) == *folds, "the clean form reads back");
    const auto lattice = unlessRefused([&] { return ToneLattice::after(Sheet::square(), *folds); });
    if (lattice && folds->size() <= kMostExactFolds) {
        Paper paper(Sheet::square());
        for (const Fold fold : *folds) {
            paper = paper.folded(fold);
        }
        require(paper.silhouette() == outlineOf(lattice->outline()), "the two geometries agree");
        require(matchOf(paper, paper.silhouette(), outlinesOf(lattice->frontAbove())) == Fraction(1),
                "they show the same faces");
    }
}

} // namespace
} // namespace orime::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    orime::test::tryFolds(orime::test::textOf(data, size));
    return 0;
}
