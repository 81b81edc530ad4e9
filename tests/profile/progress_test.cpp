#include <QTest>

#include "app/player/progress/campaign.h"
#include "app/player/progress/practice_supply.h"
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

TEST(FollowedPar, RisesSlowlyAndFallsAtOnce) {
    const auto won = [](int par, int over) { return Result{{par + over, 0}, par}; };
    EXPECT_EQ(parFollowing({}), 2);
    EXPECT_EQ(parFollowing({won(3, 0)}), 3);
    EXPECT_EQ(parFollowing({won(3, 0), won(3, 0)}), 4);
    EXPECT_EQ(parFollowing({won(3, 0), won(4, 0)}), 4);
    EXPECT_EQ(parFollowing({won(4, 0), won(4, 1)}), 4);
    EXPECT_EQ(parFollowing({won(4, 0), won(4, 2)}), 3);
    EXPECT_EQ(parFollowing({won(2, 2)}), 2);
    EXPECT_EQ(parFollowing({won(6, 0), won(6, 0)}), 6);
}

class Practice : public WithProfile {
protected:
    static constexpr int kPatienceMs = 120'000;

    static PlayRequest next(PracticeSupply& supply) {
        std::optional<PlayRequest> request;
        supply.take(&supply, [&](const PlayRequest& dealt) { request = dealt; });
        EXPECT_TRUE(QTest::qWaitFor([&] { return request.has_value(); }, kPatienceMs));
        return request.value();
    }
};

TEST_F(Practice, RemembersTheChoiceAndIgnoresAWrongOne) {
    const PracticeChoice choice{Mode::Colour, 5};
    choice.saveTo(*profile);
    reopen();
    EXPECT_EQ(PracticeChoice::of(*profile), choice);
    profile->setSetting("practice/par", 99);
    profile->setSetting("practice/mode", "sound");
    EXPECT_EQ(PracticeChoice::of(*profile), PracticeChoice{});
}

TEST_F(Practice, FollowsThePlayerUpwards) {
    PracticeSupply supply(*profile);
    std::vector<int> pars;
    for (int count = 0; count < 3; ++count) {
        const PlayRequest request = next(supply);
        pars.push_back(request.puzzle.par.value());
        win(*profile, request);
    }
    EXPECT_THAT(pars, testing::ElementsAre(2, 2, 3));
}

TEST_F(Practice, HasTheNextPuzzleReadyBeforeItIsAskedFor) {
    PracticeChoice{Mode::Colour, 3}.saveTo(*profile);
    PracticeSupply supply(*profile);
    EXPECT_FALSE(supply.isReady());
    next(supply);
    ASSERT_TRUE(QTest::qWaitFor([&] { return supply.isReady(); }, kPatienceMs));
    std::optional<Mode> mode;
    supply.take(&supply, [&](const PlayRequest& request) { mode = request.puzzle.goal->mode(); });
    EXPECT_EQ(mode, Mode::Colour);
}

TEST_F(Practice, RepeatsNoShapeEvenAfterARestart) {
    PracticeChoice{Mode::Shape, 1}.saveTo(*profile);
    std::set<std::string> seen;
    for (int start = 0; start < 2; ++start) {
        reopen();
        PracticeSupply supply(*profile);
        for (int count = 0; count < 5; ++count) {
            const PlayRequest request = next(supply);
            seen.insert(request.puzzle.goal->likeness());
            win(*profile, request);
        }
    }
    EXPECT_EQ(seen.size(), 10U);
    EXPECT_EQ(profile->practised(Mode::Shape).result(), seen);
}

TEST_F(Practice, HandsNothingToAScreenThatHasGone) {
    PracticeSupply supply(*profile);
    auto screen = std::make_unique<QObject>();
    supply.take(screen.get(), [](const PlayRequest&) { FAIL(); });
    screen.reset();
    EXPECT_TRUE(QTest::qWaitFor([&] { return supply.isReady(); }, kPatienceMs));
}

} // namespace
} // namespace orime::test
