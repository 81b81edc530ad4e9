

#include "app/player/progress/campaign.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

LevelOrigin level(int chapter, int index) {
    return {Mode::Colour, chapter, index};
}

TEST(Campaign, HalfAChapterOpensTheNext) {
    const Campaign campaign(Mode::Colour, {{1, 0, 0, 3}, {0, 0, 3, 0, 0}, {0, 0}});
    EXPECT_TRUE(campaign.isOpen(0));
    EXPECT_TRUE(campaign.isOpen(1));
    EXPECT_EQ(campaign.winsToOpen(2), 2);
    EXPECT_EQ(campaign.stars(), 7);
    EXPECT_EQ(campaign.mostStars(), 33);
}

TEST(Campaign, SuggestsTheLevelAfterTheFurthestWin) {
    EXPECT_EQ(Campaign(Mode::Colour, {{0, 0}, {0, 0}}).next(), level(0, 0));
    EXPECT_EQ(Campaign(Mode::Colour, {{0, 3}, {1, 0}}).next(), level(1, 1));
    EXPECT_EQ(Campaign(Mode::Colour, {{0, 3}, {1, 1}}).next(), level(0, 0));
    EXPECT_EQ(Campaign(Mode::Colour, {{0, 0}, {1, 0}}).next(), level(0, 0));
    EXPECT_EQ(Campaign(Mode::Colour, {{1, 3}, {1, 1}}).next(), std::nullopt);
}

TEST(Campaign, LeadsOnAndNeverIntoALockedChapter) {
    const Campaign campaign(Mode::Colour, {{3, 3}, {0, 0, 0, 1}, {0, 0}});
    EXPECT_EQ(campaign.after(level(0, 0)), level(0, 1));
    EXPECT_EQ(campaign.after(level(0, 1)), level(1, 0));
    EXPECT_EQ(campaign.after(level(1, 3)), level(1, 0));
    EXPECT_EQ(Campaign(Mode::Colour, {{3, 1}}).after(level(0, 1)), std::nullopt);
    EXPECT_EQ(Campaign(Mode::Colour, {{3, 0}}).after(level(0, 1)), std::nullopt);
}

} // namespace
} // namespace orime::test
