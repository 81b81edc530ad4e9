#include "game/mismatch.h"

#include <gtest/gtest.h>

#include "generator/formats/puzzle_file.h"
#include "generator/modes/tone/picture_form.h"
#include "geometry/figure/cover.h"
#include "geometry/paper.h"
#include "geometry/sheet.h"
#include "tests/support/tone_folds.h"

namespace orime {
namespace {

TEST(WrongFaces, AreWherePaperAndTargetClashInTheInkThatShows) {
    Random random(1);
    int clashes = 0;
    for (int i = 0; i < 100; ++i) {
        const Folds made = test::randomToneFolds(random, i % 5);
        const TonePicture target = pictureAfter(test::randomToneFolds(random, 3));
        const TonePicture shown = pictureAfter(made);
        const Lattice clash = clashOf(shown, target);
        EXPECT_EQ(pictureOf(wrongFacesOf(figureOf(Paper(Sheet::square(), made)), figureOf(target))),
                  (TonePicture{clash, clash & shown.front}));
        clashes += static_cast<int>(!clash.isEmpty());
    }
    EXPECT_GT(clashes, 50);
}

TEST(WrongFaces, ATargetWithNoTonesHasNone) {
    const GoalPtr shape = openPuzzle("W6").goal;
    EXPECT_TRUE(wrongFacesOf(shape->start()->figure(), shape->figure()).patches.empty());
}

} // namespace
} // namespace orime
