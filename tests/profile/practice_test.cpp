#include <QTest>

#include "app/player/progress/practice_supply.h"
#include "app/player/session/saved_session.h"
#include "generator/content/fresh_deal.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/notation.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

class PracticeDeals : public WithProfile {
protected:
    static constexpr int kPatienceMs = 120'000;

    static PlayRequest next(PracticeSupply& supply) {
        std::optional<PlayRequest> request;
        supply.take(&supply, [&](const PlayRequest& dealt) { request = dealt; });
        EXPECT_TRUE(QTest::qWaitFor([&] { return request.has_value(); }, kPatienceMs));
        return request.value();
    }
};

TEST_F(PracticeDeals, RemembersTheChoiceAndIgnoresAWrongOne) {
    const PracticeChoice choice{Mode::Colour, 5};
    choice.saveTo(*profile);
    reopen();
    EXPECT_EQ(PracticeChoice::of(*profile), choice);
    profile->settings().set("practice/par", 99);
    profile->settings().set("practice/mode", "sound");
    EXPECT_EQ(PracticeChoice::of(*profile), PracticeChoice{});
}

TEST_F(PracticeDeals, FollowsThePlayerUpwardsAndDown) {
    PracticeSupply supply(*profile);
    std::vector<int> pars;
    for (const bool wins : {true, true, false, false, false, false, false}) {
        const PlayRequest request = next(supply);
        pars.push_back(request.puzzle.par.value());
        wins ? win(*profile, request) : profile->attempts().skip(request);
    }
    // By Glicko-2, the ratings are 1500, 1675, 1802, 1734, 1654, 1601 and 1561.
    EXPECT_THAT(pars, testing::ElementsAre(2, 3, 4, 3, 3, 3, 2));
}

TEST_F(PracticeDeals, HasTheNextPuzzleReadyBeforeItIsAskedFor) {
    PracticeChoice{Mode::Colour, 3}.saveTo(*profile);
    PracticeSupply supply(*profile);
    EXPECT_FALSE(supply.isReady());
    next(supply);
    ASSERT_TRUE(QTest::qWaitFor([&] { return supply.isReady(); }, kPatienceMs));
    std::optional<Mode> mode;
    supply.take(&supply, [&](const PlayRequest& request) { mode = request.puzzle.goal->mode(); });
    EXPECT_EQ(mode, Mode::Colour);
}

TEST_F(PracticeDeals, RepeatsNoShapeEvenAfterARestart) {
    PracticeChoice{Mode::Shape, 2}.saveTo(*profile);
    std::set<std::string> seen;
    for (int start = 0; start < 2; ++start) {
        reopen();
        PracticeSupply supply(*profile);
        for (int count = 0; count < 20; ++count) {
            const PlayRequest request = next(supply);
            seen.insert(request.puzzle.goal->likeness());
            count % 2 == 0 ? win(*profile, request) : profile->attempts().skip(request);
        }
    }
    EXPECT_EQ(seen.size(), 40U);
    EXPECT_THAT(profile->practice().practised(Mode::Shape).result(),
                testing::UnorderedElementsAreArray(seen));
}

TEST_F(PracticeDeals, AnotherSheetIsUnratedEvenAtMyLevel) {
    PracticeChoice{.mode = Mode::Shape, .sheet = Sheet::cross()}.saveTo(*profile);
    reopen();
    PracticeSupply supply(*profile);
    const PlayRequest request = next(supply);
    EXPECT_EQ(sheetOf(*request.puzzle.goal), Sheet::cross());
    EXPECT_FALSE(isRatedPractice(request));
    EXPECT_FALSE(supply.waiting());
    win(*profile, request);
    EXPECT_EQ(profile->practice().rating(Mode::Shape).games, 0);

    PracticeChoice{.mode = Mode::Tone, .sheet = Sheet::cross()}.saveTo(*profile);
    EXPECT_TRUE(PracticeChoice::of(*profile).isRated());
}

TEST_F(PracticeDeals, HandsNothingToAScreenThatHasGone) {
    PracticeSupply supply(*profile);
    auto screen = std::make_unique<QObject>();
    supply.take(screen.get(), [](const PlayRequest&) { FAIL(); });
    screen.reset();
    EXPECT_TRUE(QTest::qWaitFor([&] { return supply.isReady(); }, kPatienceMs));
}

TEST_F(PracticeDeals, DealsNoLevelAndNoNearDaily) {
    PracticeChoice{Mode::Shape, 2}.saveTo(*profile);
    PracticeSupply supply(*profile);
    const auto reserved = reservedLikenesses(Mode::Shape, clock.today());
    for (int count = 0; count < 40; ++count) {
        EXPECT_FALSE(reserved->contains(next(supply).puzzle.goal->likeness()));
    }
}

TEST_F(PracticeDeals, CarriesOnAtTheParOfWinsFromBeforeTheRating) {
    win(*profile, shape("W4 S4 W2 S2", PracticeOrigin{}));
    sql("DELETE FROM rated_games");
    reopen();
    EXPECT_EQ(profile->practice().rating(Mode::Shape), Rating());
    EXPECT_EQ(PracticeChoice{Mode::Shape}.parFor(*profile), 4);
    EXPECT_EQ(PracticeChoice{Mode::Colour}.parFor(*profile), 2);
}

TEST_F(PracticeDeals, MyLevelStartsAtTheHighestParWonWithThreeStars) {
    win(*profile, shape("W4 S4 W2"));
    play(*profile, shape("W4 S4 W2 S2"), "hint W4 S4 W2 S2");
    EXPECT_EQ(PracticeChoice{Mode::Shape}.parFor(*profile), 3);
}

TEST_F(PracticeDeals, APuzzleOfMyLevelWaitsUntouchedThroughOtherPracticeAndARestart) {
    std::optional<PracticeSupply> supply(std::in_place, *profile);
    const std::string dealt = keyOf(*next(*supply).puzzle.goal);
    PracticeChoice{Mode::Shape, 2}.saveTo(*profile);
    play(*profile, next(*supply), "E1");
    profile->attempts().skip(next(*supply));
    win(*profile, next(*supply));
    EXPECT_EQ(profile->practice().rating(Mode::Shape), Rating());

    supply.reset();
    reopen();
    supply.emplace(*profile);
    PracticeChoice{Mode::Shape}.saveTo(*profile);
    EXPECT_EQ(keyOf(*next(*supply).puzzle.goal), dealt);
    win(*profile, next(*supply));
    EXPECT_EQ(profile->practice().rating(Mode::Shape).games, 1);
    EXPECT_NE(keyOf(*next(*supply).puzzle.goal), dealt);
}

class PracticeRating : public WithProfile {
protected:
    /// A new player's after those outcomes at par 2.
    static Rating after(std::initializer_list<double> outcomes) {
        Rating rating;
        for (const double outcome : outcomes) {
            rating = afterPuzzle({rating, startingBand(2)}, outcome).player;
        }
        return rating;
    }

    Rating rating() const { return profile->practice().rating(Mode::Shape); }

    const PlayRequest first = shape("W4 S4", PracticeOrigin{});
    const PlayRequest second = shape("N4 E4", PracticeOrigin{});
    const PlayRequest third = shape("W5 S5", PracticeOrigin{});
};

TEST_F(PracticeRating, FollowsEachWinAndSkipOfItsOwnModeAndIsKept) {
    const Date day = clock.today();
    win(*profile, first);
    play(*profile, second, "W7 undo N4 E4");
    clock.advance(std::chrono::days(1));
    profile->attempts().skip(third);
    win(*profile, shape("W6 S6"));
    EXPECT_EQ(rating(), after({1, 0.75, 0}));
    reopen();
    EXPECT_EQ(rating(), after({1, 0.75, 0}));
    EXPECT_EQ(profile->practice().rating(Mode::Colour), Rating());
    EXPECT_THAT(profile->practice().ratingHistory(Mode::Shape).result(),
                testing::ElementsAre(RatingPoint{day, 1500}, RatingPoint{day, after({1}).rounded()},
                                     RatingPoint{day, after({1, 0.75}).rounded()},
                                     RatingPoint{clock.today(), rating().rounded()}));
    EXPECT_THAT(profile->practice().practised(Mode::Shape).result(),
                testing::ElementsAre(third.puzzle.goal->likeness(), first.puzzle.goal->likeness()));
}

TEST_F(PracticeRating, AShortHistoryIsTheEndOfTheWholeOne) {
    EXPECT_THAT(profile->practice().ratingHistory(Mode::Shape).result(), testing::IsEmpty());
    win(*profile, first);
    profile->attempts().skip(second);
    const std::vector<RatingPoint> whole = profile->practice().ratingHistory(Mode::Shape).result();
    ASSERT_EQ(whole.size(), 3U);
    for (int most = 1; most <= 4; ++most) {
        EXPECT_THAT(profile->practice().ratingHistory(Mode::Shape, most).result(),
                    testing::ElementsAreArray(whole.end() - std::min(most, 3), whole.end()));
    }
}

TEST_F(PracticeRating, CountsOnlyAFirstAttemptHoweverLongAgoItWas) {
    play(*profile, first, "hint W4 S4");
    win(*profile, first);
    win(*profile, second);
    win(*profile, third);
    reopen();
    EXPECT_EQ(profile->practice().costOfGivingUp(first), std::nullopt);
    win(*profile, first);
    profile->attempts().skip(first);
    EXPECT_EQ(rating(), after({0.5, 1, 1}));
}

TEST_F(PracticeRating, AnAttemptThatIsResumedIsStillTheFirst) {
    play(*profile, first, "W7 undo W4");
    reopen();
    EXPECT_EQ(profile->attempts().waitingPractice(Mode::Colour), std::nullopt);
    play(*profile, profile->attempts().waitingPractice(Mode::Shape).value(), "S4");
    EXPECT_EQ(rating(), after({0.75}));
}

TEST_F(PracticeRating, SkippingCostsWhatWasSaidAndClosesTheAttempt) {
    play(*profile, first, "W4");
    ParProver prover(profile->wins());
    SavedSession session(first, *profile, prover);
    const std::optional<RatingChange> cost = session.costOfGivingUp();
    EXPECT_EQ(cost, (RatingChange{1500, after({0}).rounded()}));
    session.skip();
    session.fold(parseFolds("S4").front());
    EXPECT_EQ(session.ratingChange(), cost);
    EXPECT_FALSE(session.attempt().solved());
    EXPECT_FALSE(profile->attempts().newestOpen());
    EXPECT_FALSE(profile->isNew());
}

TEST_F(PracticeRating, WatchingTheSolutionScoresNothingAndTheWinAfterItAddsNothing) {
    ParProver prover(profile->wins());
    SavedSession session(first, *profile, prover);
    session.ask(Aid::Solution);
    EXPECT_EQ(rating(), after({0}));
    session.ask(Aid::Solution);
    for (const Fold fold : *first.puzzle.solution) {
        session.fold(fold);
    }
    EXPECT_EQ(session.result().value().stars(), 1);
    EXPECT_EQ(session.ratingChange(), (RatingChange{1500, after({0}).rounded()}));
    EXPECT_EQ(rating(), after({0}));
}

TEST_F(PracticeRating, TwoProcessesAddUp) {
    {
        Profile other(folder(), clock);
        win(other, first);
    }
    clock.advance(std::chrono::minutes(1));
    profile->attempts().skip(second);
    reopen();
    EXPECT_EQ(rating(), after({1, 0}));
}

TEST_F(PracticeRating, GoesBackWithARestoreAndAMergeRatesBothSidesInOrderOfTime) {
    Profile laptop(scratch.filePath("laptop"), clock);
    win(*profile, first);
    clock.advance(std::chrono::minutes(1));
    laptop.attempts().skip(second);
    clock.advance(std::chrono::minutes(1));
    win(*profile, second);
    win(*profile, third);
    backUpTo(laptop, backup);

    restoreFrom(*profile, backup, Restoring::Merge);
    EXPECT_EQ(rating(), after({1, 0, 1}));
    restoreFrom(*profile, backup, Restoring::Replace);
    EXPECT_EQ(rating(), after({0}));
    clock.advance(std::chrono::minutes(1));
    win(*profile, first);
    EXPECT_EQ(rating(), after({0, 1}));
}

TEST_F(PracticeRating, OutlastsTheLossOfTheDatabaseDuringPlay) {
    if (kIsWindows) {
        GTEST_SKIP() << "an open file cannot be deleted";
    }
    for (const PlayRequest& request : {first, second, third}) {
        win(*profile, request);
    }
    reopen();
    ASSERT_TRUE(QFile::remove(databaseFile()));
    profile->attempts().skip(shape("W6 S6", PracticeOrigin{}));
    ASSERT_TRUE(profile->flush());
    reopen();
    EXPECT_EQ(rating(), after({1, 1, 1, 0}));
}

TEST_F(PracticeRating, ARecordThatMakesNoSenseIsSetAsideAndTheOneBeforeStands) {
    win(*profile, first);
    for (const QString harm :
         {"rating = 9e999", "deviation = -1", "volatility = 0", "outcome = 'won'", "par = 0"}) {
        SCOPED_TRACE(harm.toStdString());
        win(*profile, second);
        sql("UPDATE rated_games SET " + harm + " WHERE games = 2");
        reopen();
        EXPECT_THAT(told(), testing::HasSubstr("1 saved record"));
        EXPECT_EQ(rating(), after({1}));
    }
}

} // namespace
} // namespace orime::test
