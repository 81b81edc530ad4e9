#include "app/player/progress/journey.h"

#include <span>

#include "app/player/progress/campaign.h"
#include "generator/content/levels.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/search/looks.h"
#include "geometry/notation.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

class OnTheJourney : public WithProfile {
protected:
    Journey journey() const { return Journey(*profile); }

    void winAll(std::span<const LevelOrigin> some) {
        for (const LevelOrigin& level : some) {
            win(*profile, requestFor(level));
        }
    }

    const std::vector<LevelOrigin>& levels = Journey::levels();
};

TEST(Journey, TakesEveryChapterOnceAndEachModeInItsOwnOrder) {
    std::map<Mode, int> seen;
    for (const auto [mode, chapter] : Journey::chapters()) {
        EXPECT_EQ(chapter, seen[mode]++);
    }
    for (const Mode mode : kModes) {
        EXPECT_EQ(seen[mode], std::ssize(chaptersOf(mode)));
    }
    EXPECT_EQ(Journey::levels().front(), LevelOrigin{});
}

TEST(Journey, MeetsANotchAnotherSheetTwoTonesAndACutWithinSixtyLevels) {
    const LevelOrigin hockeyStick{Mode::Shape, 2, 0};
    const Puzzle level = requestFor(hockeyStick).puzzle;
    EXPECT_EQ(sheetOf(*level.goal), Sheet::ribbon());
    EXPECT_GT(looksOf(Sheet::ribbon().folded(level.solution.value())).notches, 0);
    EXPECT_LT(Journey::placeOf(hockeyStick), 60);
    EXPECT_LT(Journey::placeOf(LevelOrigin{Mode::Tone, 0, 0}), 60);
    EXPECT_LT(Journey::placeOf(LevelOrigin{Mode::Cut, 0, 0}), 60);
}

TEST(Journey, NeverFallsMoreThanOneParBelowItsHardestChapter) {
    int hardest = 0;
    for (const auto [mode, chapter] : Journey::chapters()) {
        const Pack& pack = chaptersOf(mode)[chapter];
        const int par = std::ranges::max(pack.puzzles, {}, &Puzzle::par).par.value();
        EXPECT_GE(par, hardest - 1) << pack.name;
        hardest = std::max(hardest, par);
    }
}

TEST_F(OnTheJourney, GoesOnFromTheLevelThatWasOpenedLastAndLeavesWhatWasPassedOver) {
    EXPECT_EQ(journey().next(), levels[0]);
    winAll(std::array{levels[1], levels[2], levels[200]});
    Journey::noteOpened(levels[1], *profile);
    reopen();
    EXPECT_EQ(journey().present(), levels[1]);
    EXPECT_EQ(journey().next(), levels[3]);
}

TEST_F(OnTheJourney, NextRunsThroughAChapterAndThenToWhatIsStillToBeWon) {
    winAll(std::span(levels).subspan(3, 23));
    EXPECT_EQ(journey().after(levels[3]), levels[4]);
    EXPECT_EQ(journey().after(levels[11]), (LevelOrigin{Mode::Tone, 0, 2}));
    EXPECT_EQ(journey().after(levels.back()), levels[0]);
}

TEST_F(OnTheJourney, EndsOnceAllIsWon) {
    winAll(levels);
    EXPECT_EQ(journey().next(), std::nullopt);
    EXPECT_EQ(journey().after(levels[11]), levels[12]);
    EXPECT_EQ(journey().after(levels.back()), std::nullopt);
}

TEST_F(OnTheJourney, AReleasedProfileKeepsItsStarsAndFoldsAndGoesOnFromItsFurthestWin) {
    restoreFrom(*profile, QString::fromStdString(dataFile("profile_v1.orime-backup").string()));
    EXPECT_EQ(Campaign(Mode::Shape, *profile).starsOf(0, 0), 3);
    EXPECT_EQ(wonFoldsOf(Mode::Shape, 0, *profile).front(), parseFolds("W4"));
    EXPECT_GT(journey().starsOf(journey().present()), 0);
    for (const LevelOrigin& later : std::span(levels).subspan(Journey::placeOf(journey().present()) + 1)) {
        EXPECT_EQ(journey().starsOf(later), 0);
    }
}

} // namespace
} // namespace orime::test
