#include "app/player/library/puzzle_library.h"
#include "generator/puzzle/random.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/profile/support/stored.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// The fixture's profile is this computer's, and `laptop` another's.
class Merging : public WithProfile {
protected:
    QStringList merge(Profile& into, Profile& from, Identity identity = Identity::Keep) const {
        backUpTo(from, scratch.filePath("backup"));
        return restoreFrom(into, scratch.filePath("backup"), Restoring::Merge, identity);
    }

    PlayRequest today() const { return shape("W4 S4", DailyOrigin{Mode::Shape, clock.today()}); }

    void playAtRandom(Profile& player, Random& random) {
        const std::array<Origin, 4> origins{LevelOrigin{}, today().origin, PracticeOrigin{}, SharedOrigin{}};
        const std::array<std::string, 3> puzzles{"W4", "W4 S4", "W5"};
        const std::array<std::string, 4> starts{"", "hint", "E1 undo", "W7"};
        const std::string& solution = puzzles.at(random.below(puzzles.size()));
        const PlayRequest request = shape(solution, origins.at(random.below(origins.size())));
        const std::string moves = "reset " + starts.at(random.below(starts.size()));
        play(player, request, random.below(3) == 0 ? moves : moves + ' ' + solution);
        if (random.below(4) == 0) {
            player.attempts().skip(shape("N" + std::to_string(random.between(1, 4)), PracticeOrigin{}));
        }
        clock.advance(std::chrono::hours(1 + random.below(3)));
    }

    Profile laptop{scratch.filePath("laptop"), clock};
};

TEST_F(Merging, KeepsTheBestStarsAndEveryWinAndTheStreakFollows) {
    win(*profile, shape("W4"));
    play(*profile, shape("N4"), "hint N4");
    play(laptop, shape("W4"), "W7 W6 W4");
    win(laptop, shape("N4"));
    profile->settings().set("theme", "dark");
    laptop.settings().set("theme", "light");
    for (int day = 0; day < 4; ++day) {
        clock.advance(std::chrono::days(1));
        win(day % 2 == 0 ? laptop : *profile, today());
    }
    ASSERT_EQ(profile->wins().streak(), 1);
    merge(*profile, laptop);
    EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
    EXPECT_EQ(starsOf(*profile, shape("N4")), 3);
    EXPECT_EQ(profile->wins().streak(), 4);
    EXPECT_EQ(profile->wins().statistics().result().wins, 8);
    EXPECT_EQ(profile->wins().logsToSend(Date{}).result().size(), 4U);
    EXPECT_EQ(profile->settings().value("theme").toString(), "dark");
}

TEST_F(Merging, TwiceOrInEitherOrderGivesTheSameProgress) {
    Random random(7);
    for (int round = 0; round < 3; ++round) {
        SCOPED_TRACE(round);
        for (int count = 0; count < 25; ++count) {
            playAtRandom(random.below(2) == 0 ? laptop : *profile, random);
        }
        backUpTo(*profile, scratch.filePath("ours"));
        merge(*profile, laptop);
        const auto once = rowsOf(databaseFile(), kProgressTables);
        merge(*profile, laptop);
        EXPECT_EQ(rowsOf(databaseFile(), kProgressTables), once);
        restoreFrom(laptop, scratch.filePath("ours"), Restoring::Merge);
        EXPECT_EQ(rowsOf(scratch.filePath("laptop/profile.db"), kProgressTables), once);
        EXPECT_EQ(laptop.wins().dailyResults(), profile->wins().dailyResults());
        EXPECT_EQ(laptop.practice().recentWins(Mode::Shape), profile->practice().recentWins(Mode::Shape));
        EXPECT_EQ(laptop.practice().rating(Mode::Shape), profile->practice().rating(Mode::Shape));
        EXPECT_GT(laptop.practice().rating(Mode::Shape).games, 1);
        EXPECT_EQ(laptop.wins().logsToSend(Date{}).result(), profile->wins().logsToSend(Date{}).result());
    }
}

TEST_F(Merging, AVersion1BackupIntoItsOwnProfileAddsNothing) {
    profile.reset();
    writeFile(databaseFile(), bytesOf(QString::fromStdString(dataFile("profile_v1.db").string())));
    reopen();
    const auto before = rowsOf(databaseFile(), kProgressTables);
    restoreFrom(*profile, QString::fromStdString(dataFile("profile_v1.orime-backup").string()),
                Restoring::Merge);
    EXPECT_EQ(rowsOf(databaseFile(), kProgressTables), before);
}

TEST_F(Merging, KeepsTheLaterOpenAttemptAndReopensNoneThatWasWonSince) {
    play(*profile, shape("W4 S4"), "E1");
    play(laptop, shape("N4 E4"), "N4");
    clock.advance(std::chrono::hours(1));
    play(laptop, shape("W4 S4"), "W4");
    win(*profile, shape("N4 E4"));
    merge(*profile, laptop);
    EXPECT_EQ(profile->attempts().begin(shape("W4 S4")).moves(), movesOf("W4"));
    EXPECT_FALSE(profile->attempts().isOpen(shape("N4 E4")));
}

TEST_F(Merging, BringsBackNoStarsThatAProofTookAway) {
    const PlayRequest unproven = shape("W7 W6 W4");
    win(*profile, unproven);
    merge(laptop, *profile);
    profile->wins().correctPar(*unproven.puzzle.goal, 1);
    merge(*profile, laptop);
    EXPECT_EQ(starsOf(*profile, unproven), 1);
    EXPECT_EQ(profile->wins().statistics().result().wins, 1);
    merge(laptop, *profile);
    EXPECT_EQ(starsOf(laptop, unproven), 1);
}

TEST_F(Merging, JoinsAPackThatGrewOnBothSides) {
    putPack(*profile, "mine", packFile("", {"W4:book", "N4"}));
    putPack(laptop, "mine", packFile("", {"W4:book", "S3"}));
    putPack(laptop, "found", packFile("Found", {"E2"}));
    EXPECT_EQ(merge(*profile, laptop), QStringList());
    EXPECT_THAT(packsOf(*profile), UnorderedElementsAre(": W4=book N4= S3=", "Found: E2="));
}

TEST_F(Merging, KeepsBothVersionsOfAPuzzleThatChangedOnBothSides) {
    putPack(*profile, "mine", packFile("", {"W4 S4:ours"}));
    putPack(laptop, "mine", packFile("", {"S4 W4:theirs"}));
    EXPECT_THAT(merge(*profile, laptop).join(' ').toStdString(), HasSubstr("both sides"));
    merge(*profile, laptop);
    EXPECT_THAT(packsOf(*profile), UnorderedElementsAre(": W4 S4=ours", "From a backup: S4 W4=theirs"));
}

TEST_F(Merging, MakesOnePackOfTheOtherVersionHoweverOftenItChanges) {
    putPack(*profile, "mine", packFile("", {"W4:ours", "N4"}));
    for (const QString name : {"first", "second", "third"}) {
        putPack(laptop, "mine", packFile("", {"W4:" + name, "N4"}));
        merge(*profile, laptop);
        merge(laptop, *profile);
    }
    EXPECT_THAT(packsOf(*profile), UnorderedElementsAre(": W4=ours N4=", "From a backup: W4=third N4="));
    EXPECT_THAT(packsOf(laptop), UnorderedElementsAre(": W4=third N4=", "From a backup: W4=ours N4="));
}

TEST_F(Merging, WritesOverNoPackThatItCannotRead) {
    putPack(laptop, "mine", packFile("", {"W4:theirs"}));
    Database(databaseFile()).run("INSERT INTO packs VALUES ('mine', '{ cut')");
    merge(*profile, laptop);
    EXPECT_THAT(packsOf(*profile), ElementsAre("From a backup: W4=theirs"));
    EXPECT_THAT(sql("SELECT record FROM set_aside").toString().toStdString(), HasSubstr("{ cut"));
}

TEST_F(Merging, KeepsThisComputersIdentityUnlessTheOtherIsTaken) {
    joinAs(*profile, "ours");
    joinAs(laptop, "elsewhere", "b.example:443");
    joinAs(laptop, "theirs");
    const std::vector<std::string> words{"ours", "theirs", "elsewhere"};
    merge(*profile, laptop);
    EXPECT_EQ(memberIn(*profile), "ours");
    EXPECT_THAT(keysOf(*profile, words), ElementsAre("a.example:443 ours"));

    merge(*profile, laptop, Identity::Take);
    merge(*profile, laptop, Identity::Take);
    EXPECT_EQ(memberIn(*profile), "theirs");
    EXPECT_THAT(keysOf(*profile, words),
                ElementsAre("a.example:443 theirs", "b.example:443 elsewhere", "a.example:443 ours"));
}

} // namespace
} // namespace orime::test
