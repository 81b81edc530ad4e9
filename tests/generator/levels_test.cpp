#include "generator/content/levels.h"

#include <map>
#include <set>

#include <gtest/gtest.h>

#include "generator/modes/colour/colour_goal.h"
#include "generator/modes/colour/colour_measures.h"
#include "generator/modes/registry.h"
#include "tests/generator/proof.h"

namespace orime {
namespace {

class SlowLevels : public testing::TestWithParam<Mode> {};

TEST_P(SlowLevels, EveryLevelReplaysHasItsParAndIsLikeNoOther) {
    const std::vector<Pack>& chapters = chaptersOf(GetParam());
    const std::map<Mode, std::size_t> chapterCounts{
        {Mode::Shape, 14}, {Mode::Colour, 5}, {Mode::Tone, 6}, {Mode::Cut, 7}};
    ASSERT_EQ(chapters.size(), chapterCounts.at(GetParam()));
    std::set<std::string> likenesses;
    for (const Pack& chapter : chapters) {
        EXPECT_FALSE(chapter.name.empty());
        // The alphabet's 26 letters fill one chapter of 14 and one of 12.
        EXPECT_EQ(chapter.puzzles.size(), chapter.name == "First letters" ? 14U : 12U) << chapter.name;
        for (const Puzzle& level : chapter.puzzles) {
            EXPECT_EQ(level.goal->mode(), GetParam());
            EXPECT_TRUE(test::hasItsPar(level)) << chapter.name;
            EXPECT_TRUE(likenesses.insert(level.goal->likeness()).second) << chapter.name;
        }
    }
    EXPECT_EQ(chapters.back().puzzles.back().par, GetParam() == Mode::Cut ? 9 : 6);
}

INSTANTIATE_TEST_SUITE_P(, SlowLevels, testing::ValuesIn(kModes),
                         [](const auto& each) { return std::string(nameOf(each.param)); });

TEST(Levels, TheFirstColourLevelsTeachOneThingEach) {
    const auto level = [](int index) {
        return dynamic_cast<const ColourGoal&>(*chaptersOf(Mode::Colour).at(0).puzzles.at(index).goal);
    };
    const auto measures = [&](int index) {
        return measure(level(index).sheet(), level(index).target()).value();
    };
    for (const int index : {0, 1, 2}) {
        EXPECT_EQ(measures(index).par(), 1);
        EXPECT_EQ(level(index).sheet().height(), index < 2 ? 1 : 2);
    }
    EXPECT_EQ(measures(0).unevenFolds, 1);
    EXPECT_EQ(measures(1).decisiveFolds, 1);
}

} // namespace
} // namespace orime
