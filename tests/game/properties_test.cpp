#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "game/attempt.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/sheet.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

TEST(AttemptProperty, UndoRestoresThePaperExactly) {
    EXPECT_TRUE(rc::check([] {
        Random random(*rc::gen::arbitrary<std::uint64_t>());
        Attempt attempt(openPuzzle("NE9 NW1 N8").goal);
        Folds made;
        for (const Fold fold : test::randomFolds(random, 7)) {
            RC_ASSERT(!attempt.play(Move::folding(fold)));
            RC_PRE(!attempt.solved());
            made.push_back(fold);
        }
        while (!made.empty()) {
            attempt.play(Move::undo());
            made.pop_back();
            RC_ASSERT(attempt.position().figure() == figureOf(Paper(Sheet::square(), made)));
        }
    }));
}

} // namespace
} // namespace orime
