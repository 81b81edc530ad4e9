#include <QTest>

#include <gmock/gmock.h>

#include "app/player/library/set_making.h"
#include "app/player/progress/set_progress.h"
#include "app/player/session/set_csv.h"
#include "generator/formats/share_code.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/profile/support/transfers.h"

namespace orime::test {
namespace {

using protocol::SetResult;

/// The second spells out three folds, where two will do. Only a newer version could read the third.
protocol::SetContents sampleSet() {
    return {std::string(32, 'a'),
            "Homework",
            parseDate("2026-12-25"),
            {{shareCodeOf(shape("W4").puzzle), "Half"},
             {shareCodeOf(shape("W6 W4 S4").puzzle), "\"Q\", =2"},
             {"ORM9-0000"}}};
}

class SetsInTheProfile : public WithProfile {
protected:
    PlayRequest puzzle(int number) const {
        PlayRequest request = requestFor(set, number).value();
        request.puzzle.par = request.puzzle.solution->size();
        return request;
    }

    protocol::SetContents set = sampleSet();
};

TEST_F(SetsInTheProfile, ASetWaitsUntilItIsWonOrAWeekOverdue) {
    set.puzzles.pop_back();
    EXPECT_TRUE(SetProgress(*profile).isWaiting(set, parseDate("2027-01-01")));
    EXPECT_FALSE(SetProgress(*profile).isWaiting(set, parseDate("2027-01-02")));
    EXPECT_FALSE(SetProgress(*profile).isBegun(set));
    win(*profile, puzzle(2));
    EXPECT_EQ(SetProgress(*profile).unwonAfter(set, 2).value().origin, puzzle(1).origin);
    win(*profile, puzzle(1));
    EXPECT_FALSE(SetProgress(*profile).isWaiting(set, clock.today()));
    EXPECT_FALSE(SetProgress(*profile).unwonAfter(set, 0));
}

TEST_F(SetsInTheProfile, PlayInASetTravelsWithABackupAndIsContinued) {
    play(*profile, puzzle(1), "S4 undo W4");
    play(*profile, puzzle(2), "hint W4");
    const QTemporaryDir elsewhere;
    backUpTo(*profile, elsewhere.filePath("backup"));
    Profile other(elsewhere.filePath("profile"), clock);
    restoreFrom(other, elsewhere.filePath("backup"), Restoring::Merge);

    const SetProgress progress(other);
    EXPECT_EQ(progress.logAt(set, 1)->moves, movesOf("S4 undo W4"));
    EXPECT_EQ(progress.logAt(set, 2)->moves, movesOf("hint W4"));
    EXPECT_EQ(progress.winsIn(set), 1);
    EXPECT_EQ(other.attempts().newestOpen().value().origin, puzzle(2).origin);
}

TEST_F(SetsInTheProfile, StarsFollowAProofOfPar) {
    win(*profile, puzzle(2));
    profile->wins().correctPar(*puzzle(2).puzzle.goal, 2);
    EXPECT_EQ(SetProgress(*profile).logAt(set, 2)->result->stars(), 2);
    reopen();
    EXPECT_EQ(SetProgress(*profile).logAt(set, 2)->result->stars(), 2);
}

TEST(SetCsvFile, HasProvenStarsAndKeepsTextAsText) {
    const SetPuzzles puzzles(sampleSet());
    ASSERT_TRUE(QTest::qWaitFor([&] { return !puzzles.isProving(); }, 60'000));
    const protocol::SetTable table{
        {{"=1+1", false, 1, {SetResult{true, {1, 0}, 4}, SetResult{true, {3, 0}, 3, true}, std::nullopt}},
         {"Zoë \"Z\", 折", true, 2, {SetResult{false, {0, 2}, 7}}},
         {"007", false, 2, {}}}};
    EXPECT_EQ(SetCsv::of(table, puzzles, QLocale::c()).toStdString(),
              "\xEF\xBB\xBF"
              R"csv("Nickname","Rank","Wins","Stars",)csv"
              R"csv("Puzzle 1 · Half (par 1)","Stars 1","Folds 1","Hints 1","Tries 1",)csv"
              R"csv("Puzzle 2 · ""Q"", =2 (par 2)","Stars 2","Folds 2","Hints 2","Tries 2",)csv"
              R"csv("Puzzle 3","Stars 3","Folds 3","Hints 3","Tries 3")csv"
              "\r\n"
              R"csv("'=1+1",1,2,5,"won",3,1,0,4,"won late",2,3,0,3,,,,,)csv"
              "\r\n"
              R"csv("Zoë ""Z"", 折",2,0,0,"unfinished",0,0,2,7,,,,,,,,,,)csv"
              "\r\n"
              R"csv("'007",2,0,0,,,,,,,,,,,,,,,)csv"
              "\r\n");
    EXPECT_THAT(SetCsv::of(table, puzzles, QLocale(QLocale::German)).toStdString(),
                testing::HasSubstr(R"("'=1+1";1;2;5;"won";3;)"));
}

TEST(MakingASet, ALongNameIsCutAndTooManyPuzzlesAreRefused) {
    Puzzle named = shape("W4").puzzle;
    named.name = " A\nvery " + std::string(60, 'o');
    EXPECT_EQ(SetMaking::puzzlesOf(*KeptPack::selection(keptPuzzlesOf({named}))).at(0).name,
              "A very " + std::string(32, 'o') + "…");
    EXPECT_THAT([&] { SetMaking::puzzlesOf(*KeptPack::selection(keptPuzzlesOf(std::vector(51, named)))); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("up to 50 puzzles, and these are 51")));
}

TEST(MakingASet, AChallengeIsFiveDifferentPuzzlesOfTheServersModes) {
    Random random(1);
    std::set<std::string> likenesses;
    std::set<Mode> modes;
    for (const protocol::SetPuzzle& dealt :
         SetMaking::dealChallenge({Mode::Shape, Mode::Colour}, parseDate("2026-12-25"), random, {})) {
        const GoalPtr goal = parseShareCode(dealt.code).goal;
        likenesses.insert(goal->likeness());
        modes.insert(goal->mode());
    }
    EXPECT_EQ(likenesses.size(), 5U);
    EXPECT_THAT(modes, testing::ElementsAre(Mode::Shape, Mode::Colour));
}

} // namespace
} // namespace orime::test
