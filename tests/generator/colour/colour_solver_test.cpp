#include "generator/modes/colour/colour_solver.h"

#include <gtest/gtest.h>

#include "generator/modes/colour/colour_measures.h"
#include "generator/puzzle/random.h"
#include "tests/generator/colour/plain_colour_search.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

/// Two colours, so that many folds come to the same thing.
ColourSheet randomSheet(int width, int height, Random& random) {
    ColourRows rows(height, std::string(width, 'A'));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return random.below(2) == 0 ? 'A' : 'B'; });
    }
    return ColourSheet(rows);
}

TEST(ColourSolver, FindsTheParOfEveryVector) {
    for (const auto& vector : test::readVectors("colour.jsonl")) {
        const ColourSheet sheet(vector["sheet"].get<ColourRows>());
        const ColourSheet target(vector["target"].get<ColourRows>());
        const Folds folds = shortestFolds(sheet, target).value();
        EXPECT_EQ(folds.size(), vector["par"].get<std::size_t>()) << vector;
        EXPECT_EQ(sheet.folded(folds).rows(), target.rows()) << vector;
    }
}

TEST(ColourSolver, TheLongestAxisHas1509States) {
    std::size_t states = 0;
    for (int size = 1; size <= kMaxColourSide; ++size) {
        states += routesOf(kMaxColourSide, size).size();
    }
    EXPECT_EQ(states, 1509U);
}

TEST(ColourSolver, AgreesWithAPlainSearchOnPaperThatHasMoved) {
    Random random(1);
    int unreachable = 0;
    for (int i = 0; i < 300; ++i) {
        const int width = random.between(2, 6);
        const ColourSheet paper =
            randomSheet(width, 4, random).folded(Folds{{Direction::E, 1}, {Direction::N, 1}});
        const int targetWidth = random.between(1, 4);
        const ColourSheet target = randomSheet(targetWidth, random.between(1, 3), random);
        const std::optional<Folds> folds = shortestFolds(paper, target);
        ASSERT_EQ(folds ? std::optional<int>(folds->size()) : std::nullopt,
                  test::plainColourPar(paper, target))
            << i;
        if (folds) {
            EXPECT_EQ(paper.folded(*folds).rows(), target.rows()) << i;
        }
        unreachable += folds ? 0 : 1;
    }
    EXPECT_GT(unreachable, 50);
    EXPECT_LT(unreachable, 250);
}

ColourMeasures measureStrip(const std::string& sheet, const std::string& target) {
    return measure(ColourSheet({sheet}), ColourSheet({target})).value();
}

TEST(ColourMeasures, TellKindsOfFoldApart) {
    EXPECT_EQ(measureStrip("ABCDE", "AED").unevenFolds, 1);
    EXPECT_EQ(measureStrip("ABCDE", "AED").thinFolds, 0);
    EXPECT_EQ(measureStrip("ABCDE", "ABCE").thinFolds, 1);
    EXPECT_EQ(measureStrip("ABCD", "DC").decisiveFolds, 1);
    EXPECT_EQ(measureStrip("ABAB", "BA").decisiveFolds, 0);
    EXPECT_EQ(measureStrip("ABAB", "BA").solutions, 2);
    EXPECT_EQ(measureStrip("ABCDE", "ABE").returns, 1);
}

TEST(ColourMeasures, CountWhatMisleads) {
    const ColourMeasures misleading = measureStrip("ADBCD", "ADC");
    EXPECT_EQ(misleading.lookalikes, 1);
    EXPECT_GT(misleading.nearMisses, 0);
    EXPECT_GT(misleading.difficulty(), measureStrip("AEBCD", "ADC").difficulty());
}

TEST(ColourMeasures, SymmetryLeavesAsideAnAxisOneCellLong) {
    EXPECT_FALSE(isMirrorSymmetric(ColourSheet({"ABC"})));
    EXPECT_TRUE(isMirrorSymmetric(ColourSheet({"ABA"})));
    EXPECT_TRUE(isMirrorSymmetric(ColourSheet({"AB", "CD", "AB"})));
}

} // namespace
} // namespace orime
