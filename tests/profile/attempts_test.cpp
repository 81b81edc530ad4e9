#include "app/player/progress/campaign.h"
#include "geometry/notation.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

using SavedAttempts = WithProfile;

TEST_F(SavedAttempts, ResumeWithTheirUndoHistory) {
    const PlayRequest request = shape("W4 S4 W2");
    const Attempt left = play(*profile, request, "W4 hint N2 E1 undo undo");
    EXPECT_EQ(profile->attempts().begin(request).moves(), left.moves());
    reopen();
    const Attempt resumed = profile->attempts().begin(request);
    EXPECT_EQ(resumed.moves(), left.moves());
    EXPECT_EQ(resumed.redoable().size(), 2U);
    EXPECT_EQ(resumed.hints(), 1);
    EXPECT_EQ(told(), "");
}

TEST_F(SavedAttempts, AProfileIsNewUntilAMoveIsMade) {
    profile->attempts().begin(shape("W4"));
    profile->settings().set("theme", "dark");
    EXPECT_TRUE(profile->isNew());
    EXPECT_FALSE(profile->attempts().newestOpen());
    play(*profile, shape("W4"), "E2");
    EXPECT_FALSE(profile->isNew());
}

TEST_F(SavedAttempts, AWinClosesTheAttemptAndTheBestStarsStand) {
    const PlayRequest request = shape("W4");
    play(*profile, request, "W6 W4");
    EXPECT_EQ(starsOf(*profile, request), 2);
    play(*profile, request, "E2 undo W4");
    play(*profile, request, "W7 W6 W4");
    EXPECT_EQ(starsOf(*profile, request), 3);
    reopen();
    EXPECT_EQ(starsOf(*profile, request), 3);
    EXPECT_FALSE(profile->attempts().isOpen(request));
}

TEST_F(SavedAttempts, ResultsFollowThePuzzleAndNotItsPlace) {
    const PlayRequest level = requestFor(LevelOrigin{Mode::Colour, 1, 3});
    win(*profile, {level.puzzle, LevelOrigin{Mode::Colour, 7, 0}});
    EXPECT_EQ(Campaign(Mode::Colour, *profile).starsOf(1, 3), 3);
    EXPECT_EQ(Campaign(Mode::Colour, *profile).stars(), 3);

    play(*profile, {level.puzzle, LevelOrigin{Mode::Colour, 7, 0}}, "hint");
    reopen();
    EXPECT_EQ(profile->attempts().newestOpen().value().origin, level.origin);
}

TEST_F(SavedAttempts, ContinueIsTheLatestMoveEvenIfTheClockWentBack) {
    PlayRequest unproven = shape("SW12 SE-4");
    unproven.puzzle.par.reset();
    unproven.puzzle.name = "<b>House</b>";
    play(*profile, shape("W4 S4", PracticeOrigin{}), "W4");
    clock.advance(std::chrono::hours(-3));
    play(*profile, unproven, "SW12");
    reopen();
    const PlayRequest newest = profile->attempts().newestOpen().value();
    EXPECT_EQ(keyOf(*newest.puzzle.goal), keyOf(*unproven.puzzle.goal));
    EXPECT_EQ(newest.puzzle.name, "<b>House</b>");
    EXPECT_EQ(newest.puzzle.solution, unproven.puzzle.solution);
    EXPECT_EQ(newest.puzzle.par, std::nullopt);

    play(*profile, unproven, "undo");
    play(*profile, shape("SW12 SE-4"), "SW12 SE-4");
    EXPECT_EQ(profile->attempts().newestOpen().value().origin, Origin(PracticeOrigin{}));
}

TEST_F(SavedAttempts, APracticePuzzleThatIsPassedOverIsDroppedUnlessItIsRated) {
    const PracticeOrigin unrated{.isRated = false};
    play(*profile, shape("W5 S5", PracticeOrigin{}), "W5");
    play(*profile, shape("W4 S4", unrated), "W4");
    play(*profile, sampleColours(unrated), "E1");
    play(*profile, shape("N4 E4", unrated), "N4");
    reopen();
    EXPECT_FALSE(profile->attempts().isOpen(shape("W4 S4", unrated)));
    EXPECT_TRUE(profile->attempts().isOpen(shape("N4 E4", unrated)));
    EXPECT_TRUE(profile->attempts().isOpen(sampleColours(unrated)));
    EXPECT_TRUE(profile->attempts().isOpen(shape("W5 S5", PracticeOrigin{})));
    EXPECT_EQ(profile->attempts().newestOpen().value().origin, Origin(unrated));
}

TEST_F(SavedAttempts, AHintCountsInEveryAttemptThatIsOpenAtItsPuzzle) {
    const PlayRequest level = shape("W4 S4", LevelOrigin{});
    play(*profile, level, "W4");
    play(*profile, shape("W4 S4"), "hint");
    reopen();
    EXPECT_EQ(play(*profile, level, "S4").hints(), 1);
}

TEST_F(SavedAttempts, HintsAreCarriedForTheRestOfTheDay) {
    const PlayRequest request = shape("W4");
    play(*profile, request, "hint reset W4");
    reopen();
    EXPECT_EQ(play(*profile, request, "hint W4").hints(), 2);
    EXPECT_EQ(profile->attempts().begin(request).carriedHints(), 2);
    EXPECT_EQ(profile->attempts().begin(shape("E4")).carriedHints(), 0);
    clock.advance(std::chrono::days(1));
    EXPECT_EQ(profile->attempts().begin(request).carriedHints(), 0);
}

TEST_F(SavedAttempts, WatchingTheSolutionRaisesTheHintsToTwoHoweverOften) {
    const PlayRequest request = shape("W4 S4");
    const Attempt attempt = play(*profile, request, "last W4");
    EXPECT_EQ(profile->attempts().priceOfWatching(request, attempt), 1);
    profile->attempts().noteSolutionWatched(*request.puzzle.goal);
    EXPECT_EQ(profile->attempts().priceOfWatching(request, attempt), 0);
    profile->attempts().noteSolutionWatched(*request.puzzle.goal);
    reopen();
    EXPECT_EQ(play(*profile, request, "hint S4").hints(), 3);
    profile->attempts().noteSolutionWatched(*request.puzzle.goal);
    EXPECT_EQ(profile->attempts().begin(request).carriedHints(), 3);
}

TEST_F(SavedAttempts, WatchingBeforeTheFirstMoveCountsInThatAttempt) {
    const PlayRequest daily = shape("W4", DailyOrigin{Mode::Shape, clock.today()});
    Attempt attempt = profile->attempts().begin(daily);
    EXPECT_EQ(profile->attempts().priceOfWatching(daily, attempt), 2);
    profile->attempts().noteSolutionWatched(*daily.puzzle.goal);
    EXPECT_FALSE(profile->attempts().isOpen(daily));
    attempt.play(parseMove("W4"));
    EXPECT_EQ(profile->attempts().finish(daily, attempt, 1).score, (Score{1, 2}));
    EXPECT_EQ(profile->wins().logsToSend(Date{}).result().at(0).moves, movesOf("hint hint W4"));
    EXPECT_EQ(profile->attempts().begin(daily).carriedHints(), 2);
}

TEST_F(SavedAttempts, WatchingIsFreeOnceThePuzzleHasThreeStars) {
    for (const PlayRequest& request :
         {shape("W4"), shape("N4", PracticeOrigin{}), shape("S4", DailyOrigin{Mode::Shape, clock.today()})}) {
        const std::string solution = toString(request.puzzle.solution.value());
        const std::string detour = solution.starts_with('N') ? "N1 " : solution.substr(0, 1) + "7 ";
        EXPECT_EQ(profile->attempts().priceOfWatching(request, play(*profile, request, detour + solution)),
                  2);
        EXPECT_EQ(profile->attempts().priceOfWatching(request, play(*profile, request, solution)), 0);
        profile->attempts().noteSolutionWatched(*request.puzzle.goal);
        EXPECT_EQ(profile->attempts().begin(request).hints(), 0);
    }
}

TEST_F(SavedAttempts, NotesAreSavedEvenWithNoMoveAndGoAtTheWin) {
    const PlayRequest request = shape("W4 S4");
    const Notes notes{parseFolds("S4 W4"), {0, 3}, {1}};
    profile->attempts().saveNotes(request, profile->attempts().begin(request), notes);
    reopen();
    profile->attempts().begin(request);
    EXPECT_EQ(profile->attempts().notesOf(request), notes);
    play(*profile, request, "W4");
    reopen();
    EXPECT_EQ(profile->attempts().notesOf(request), notes);
    profile->attempts().saveNotes(request, play(*profile, request, "S4"), notes);
    reopen();
    EXPECT_EQ(profile->attempts().notesOf(request), Notes{});

    profile->attempts().saveNotes(request, profile->attempts().begin(request), notes);
    profile->attempts().saveNotes(request, profile->attempts().begin(request), {});
    reopen();
    EXPECT_FALSE(profile->attempts().newestOpen());
}

TEST_F(SavedAttempts, AGhostThatCannotBeMadeIsSetAside) {
    const PlayRequest request = shape("W4 S4");
    profile->attempts().saveNotes(request, profile->attempts().begin(request), {.ghost = parseFolds("W2")});
    reopen();
    profile->attempts().begin(request);
    EXPECT_EQ(profile->attempts().notesOf(request), Notes{});
    EXPECT_THAT(told(), testing::HasSubstr("1 saved record"));
}

TEST_F(SavedAttempts, TheBestWinGathersTheBestOfEach) {
    const PlayRequest request = shape("W4 S4");
    const std::string key = keyOf(*request.puzzle.goal);
    EXPECT_EQ(profile->wins().bestWin(key), std::nullopt);
    play(*profile, request, "E1 undo E2 undo S4 W4");
    play(*profile, request, "W6 W4 S4");
    EXPECT_EQ(profile->wins().bestWin(key), (BestWin{3, 3, false, parseFolds("S4 W4")}));
    win(*profile, request);
    reopen();
    EXPECT_EQ(profile->wins().bestWin(key), (BestWin{3, 2, true, parseFolds("W4 S4")}));
    EXPECT_EQ(profile->wins().statistics().result().cleanWins, 1);
}

TEST_F(SavedAttempts, TheHighestParWonIsOfAnyKindOfPlayInThatMode) {
    win(*profile, shape("W4"));
    EXPECT_EQ(profile->wins().highestParWon(Mode::Shape), 1);
    for (const char* folds : {"W4 S4 W2", "N4", "E4"}) {
        win(*profile, shape(folds, PracticeOrigin{}));
    }
    reopen();
    EXPECT_EQ(profile->wins().highestParWon(Mode::Shape), 3);
    EXPECT_EQ(profile->wins().highestParWon(Mode::Colour), std::nullopt);
}

TEST_F(SavedAttempts, ASavedWinningMoveComesBackSolved) {
    const PlayRequest request = shape("W4");
    profile->attempts().save(request, Attempt::replay(request.puzzle.goal, movesOf("W4")));
    reopen();
    EXPECT_TRUE(profile->attempts().begin(request).solved());
}

TEST_F(SavedAttempts, NeverWaitForTheDisk) {
    Database other(databaseFile());
    other.run("BEGIN EXCLUSIVE");
    win(*profile, shape("W4 S4"));
    EXPECT_EQ(starsOf(*profile, shape("W4 S4")), 3);
    const QFuture<Statistics> statistics = profile->wins().statistics();
    EXPECT_FALSE(statistics.isFinished());
    other.run("COMMIT");
    EXPECT_EQ(statistics.result().wins, 1);
    EXPECT_EQ(told(), "");
}

TEST_F(SavedAttempts, StarsWonBeforeParIsProvenFollowTheProof) {
    const PlayRequest unproven = shape("W7 W6 W4");
    win(*profile, unproven);
    play(*profile, unproven, "W6 W4");
    win(*profile, shape("N4"));
    ASSERT_EQ(starsOf(*profile, unproven), 3);
    reopen();
    profile->wins().correctPar(*unproven.puzzle.goal, 1);
    EXPECT_EQ(starsOf(*profile, unproven), 2);
    profile->wins().correctPar(*unproven.puzzle.goal, 3);
    reopen();
    EXPECT_EQ(starsOf(*profile, unproven), 2);
    EXPECT_EQ(starsOf(*profile, shape("N4")), 3);
    EXPECT_THAT(profile->wins().statistics().result().winsByFoldsOverPar,
                testing::ElementsAre(1, 1, 1, 0, 0));
}

} // namespace
} // namespace orime::test
