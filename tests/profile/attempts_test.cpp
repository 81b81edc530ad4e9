#include "app/player/progress/campaign.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

using Attempts = WithProfile;

TEST_F(Attempts, ResumeWithTheirUndoHistory) {
    const PlayRequest request = shape("W4 S4 W2");
    const Attempt left = play(*profile, request, "W4 hint N2 E1 undo undo");
    EXPECT_EQ(profile->begin(request).moves(), left.moves());
    reopen();
    const Attempt resumed = profile->begin(request);
    EXPECT_EQ(resumed.moves(), left.moves());
    EXPECT_EQ(resumed.redoable().size(), 2U);
    EXPECT_EQ(resumed.hints(), 1);
    EXPECT_EQ(told(), "");
}

TEST_F(Attempts, AProfileIsNewUntilAMoveIsMade) {
    profile->begin(shape("W4"));
    profile->setSetting("theme", "dark");
    EXPECT_TRUE(profile->isNew());
    EXPECT_FALSE(profile->newestOpen());
    play(*profile, shape("W4"), "E2");
    EXPECT_FALSE(profile->isNew());
}

TEST_F(Attempts, AWinClosesTheAttemptAndTheBestStarsStand) {
    const PlayRequest request = shape("W4");
    play(*profile, request, "W6 W4");
    EXPECT_EQ(starsOf(*profile, request), 2);
    play(*profile, request, "E2 undo W4");
    play(*profile, request, "W7 W6 W4");
    EXPECT_EQ(starsOf(*profile, request), 3);
    reopen();
    EXPECT_EQ(starsOf(*profile, request), 3);
    EXPECT_FALSE(profile->isOpen(request));
}

TEST_F(Attempts, ResultsFollowThePuzzleAndNotItsPlace) {
    const PlayRequest level = requestFor(LevelOrigin{Mode::Colour, 1, 3});
    win(*profile, {level.puzzle, LevelOrigin{Mode::Colour, 7, 0}});
    EXPECT_EQ(Campaign(Mode::Colour, *profile).starsOf(1, 3), 3);
    EXPECT_EQ(Campaign(Mode::Colour, *profile).stars(), 3);

    play(*profile, {level.puzzle, LevelOrigin{Mode::Colour, 7, 0}}, "hint");
    reopen();
    EXPECT_EQ(profile->newestOpen().value().origin, level.origin);
}

TEST_F(Attempts, ContinueIsTheLatestMoveEvenIfTheClockWentBack) {
    PlayRequest unproven = shape("SW12 SE-4");
    unproven.puzzle.par.reset();
    unproven.puzzle.name = "<b>House</b>";
    play(*profile, shape("W4 S4", PracticeOrigin{}), "W4");
    clock.advance(std::chrono::hours(-3));
    play(*profile, unproven, "SW12");
    reopen();
    const PlayRequest newest = profile->newestOpen().value();
    EXPECT_EQ(keyOf(*newest.puzzle.goal), keyOf(*unproven.puzzle.goal));
    EXPECT_EQ(newest.puzzle.name, "<b>House</b>");
    EXPECT_EQ(newest.puzzle.solution, unproven.puzzle.solution);
    EXPECT_EQ(newest.puzzle.par, std::nullopt);

    play(*profile, unproven, "undo");
    play(*profile, shape("SW12 SE-4"), "SW12 SE-4");
    EXPECT_EQ(profile->newestOpen().value().origin, Origin(PracticeOrigin{}));
}

TEST_F(Attempts, APracticePuzzleThatIsPassedOverIsDropped) {
    play(*profile, shape("W4 S4", PracticeOrigin{}), "W4");
    play(*profile, sampleColours(PracticeOrigin{}), "E1");
    play(*profile, shape("N4 E4", PracticeOrigin{}), "N4");
    reopen();
    EXPECT_FALSE(profile->isOpen(shape("W4 S4", PracticeOrigin{})));
    EXPECT_TRUE(profile->isOpen(shape("N4 E4", PracticeOrigin{})));
    EXPECT_TRUE(profile->isOpen(sampleColours(PracticeOrigin{})));
}

TEST_F(Attempts, HintsAreCarriedForTheRestOfTheDay) {
    const PlayRequest request = shape("W4");
    play(*profile, request, "hint reset W4");
    reopen();
    EXPECT_EQ(play(*profile, request, "hint W4").hints(), 2);
    EXPECT_EQ(profile->begin(request).carriedHints(), 2);
    EXPECT_EQ(profile->begin(shape("E4")).carriedHints(), 0);
    clock.advance(std::chrono::days(1));
    EXPECT_EQ(profile->begin(request).carriedHints(), 0);
}

TEST_F(Attempts, WatchingTheSolutionCostsTwoHints) {
    const PlayRequest request = shape("W4 S4");
    play(*profile, request, "hint W4");
    profile->noteSolutionWatched(*request.puzzle.goal);
    reopen();
    EXPECT_EQ(play(*profile, request, "S4").hints(), 3);
    EXPECT_EQ(profile->begin(request).carriedHints(), 3);
}

TEST_F(Attempts, ASavedWinningMoveComesBackSolved) {
    const PlayRequest request = shape("W4");
    profile->save(request, Attempt::replay(request.puzzle.goal, movesOf("W4")));
    reopen();
    EXPECT_TRUE(profile->begin(request).solved());
}

TEST_F(Attempts, NeverWaitForTheDisk) {
    Database other(databaseFile());
    other.run("BEGIN EXCLUSIVE");
    win(*profile, shape("W4 S4"));
    EXPECT_EQ(starsOf(*profile, shape("W4 S4")), 3);
    const QFuture<Statistics> statistics = profile->statistics();
    EXPECT_FALSE(statistics.isFinished());
    other.run("COMMIT");
    EXPECT_EQ(statistics.result().wins, 1);
    EXPECT_EQ(told(), "");
}

TEST_F(Attempts, StarsWonBeforeParIsProvenFollowTheProof) {
    const PlayRequest unproven = shape("W7 W6 W4");
    win(*profile, unproven);
    play(*profile, unproven, "W6 W4");
    win(*profile, shape("N4"));
    ASSERT_EQ(starsOf(*profile, unproven), 3);
    reopen();
    profile->correctPar(unproven, 1);
    EXPECT_EQ(starsOf(*profile, unproven), 2);
    profile->correctPar(unproven, 3);
    reopen();
    EXPECT_EQ(starsOf(*profile, unproven), 2);
    EXPECT_EQ(starsOf(*profile, shape("N4")), 3);
    EXPECT_THAT(profile->statistics().result().winsByFoldsOverPar, testing::ElementsAre(1, 1, 1, 0, 0));
}

} // namespace
} // namespace orime::test
