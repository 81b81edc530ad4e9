#include "app/player/records/daily.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime {
namespace {

class RecentAttempts : public test::WithProfile {
protected:
    std::vector<RecentAttempt> recent() { return profile->attempts().recent().result(); }
};

TEST_F(RecentAttempts, HoldWinsOfAnyKindAndSkipsWithFoldsTheLatestFirst) {
    const DailyOrigin daily{Mode::Colour, clock.today()};
    test::win(*profile, requestFor(daily));
    test::play(*profile, test::shape("W4 S4", PracticeOrigin{}), "W6 undo hint W4 S4");
    for (const auto& [folds, moves] : {std::pair("E4 S4", "W6"), std::pair("E4 N4", "")}) {
        test::play(*profile, test::shape(folds, PracticeOrigin{}), moves);
        profile->attempts().skip(test::shape(folds, PracticeOrigin{}));
    }
    test::play(*profile, test::shape("W5 S5"), "W5");
    reopen();

    const std::vector<RecentAttempt> attempts = recent();
    ASSERT_EQ(attempts.size(), 3U);
    EXPECT_EQ(attempts[0].score, std::nullopt);
    EXPECT_EQ(attempts[1].moves, test::movesOf("W6 undo hint W4 S4"));
    EXPECT_EQ(attempts[1].score, (Score{2, 1}));
    EXPECT_EQ(attempts[1].again.origin, Origin(PracticeOrigin{.isRated = false}));
    EXPECT_EQ(attempts[2].again.origin, Origin(daily));
}

TEST_F(RecentAttempts, ARankedWinIsPlayedAgainAsASharedPuzzle) {
    PlayRequest ranked = test::shape("W4 S4", RankedOrigin{});
    ranked.puzzle.solution.reset();
    profile->attempts().finish(ranked, Attempt::replay(ranked.puzzle.goal, test::movesOf("W6 W4 S4")), 2);
    const PlayRequest again = recent().at(0).again;
    EXPECT_EQ(again.origin, Origin(SharedOrigin{}));
    EXPECT_EQ(again.puzzle.par, 2);
}

TEST_F(RecentAttempts, OnlyTheLatestAreKeptAndOneThatIsDamagedIsLeftOut) {
    for (int win = 0; win < Attempts::kMostRecent + 3; ++win) {
        test::win(*profile, test::shape("W4"));
    }
    EXPECT_EQ(sql("SELECT count(*) FROM closed_attempts").toInt(), Attempts::kMostRecent);
    sql("UPDATE closed_attempts SET moves = 'W9' WHERE moved_at = (SELECT max(moved_at) FROM "
        "closed_attempts)");
    reopen();
    EXPECT_EQ(std::ssize(recent()), Attempts::kMostRecent - 1);
}

} // namespace
} // namespace orime
