#include "app/player/library/puzzle_library.h"
#include "generator/puzzle/random.h"
#include "geometry/notation.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/profile/support/stored.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::UnorderedElementsAre;

/// The fixture's profile is this computer's, and `laptop` another's.
class Merging : public WithProfile {
protected:
    QStringList merge(Profile& into, Profile& from) const {
        from.backUpTo(scratch.filePath("backup"));
        return into.restoreFrom(scratch.filePath("backup"), Restoring::Merge);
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
            player.skip(shape("N" + std::to_string(random.between(1, 4)), PracticeOrigin{}));
        }
        clock.advance(std::chrono::hours(1 + random.below(3)));
    }

    /// Each as "pack: folds=name …".
    std::vector<std::string> packs() const {
        std::vector<std::string> packs;
        for (const QFileInfo& file : QDir(profile->puzzlesFolder()).entryInfoList(QDir::Files)) {
            const Pack pack = readPack(file.filePath());
            packs.push_back(pack.name + ':');
            for (const Puzzle& puzzle : pack.puzzles) {
                packs.back() += ' ' + toString(puzzle.solution.value()) + '=' + puzzle.name;
            }
        }
        return packs;
    }

    Profile laptop{scratch.filePath("laptop"), clock};
};

TEST_F(Merging, KeepsTheBestStarsAndEveryWinAndTheStreakFollows) {
    win(*profile, shape("W4"));
    play(*profile, shape("N4"), "hint N4");
    play(laptop, shape("W4"), "W7 W6 W4");
    win(laptop, shape("N4"));
    profile->setSetting("theme", "dark");
    laptop.setSetting("theme", "light");
    for (int day = 0; day < 4; ++day) {
        clock.advance(std::chrono::days(1));
        win(day % 2 == 0 ? laptop : *profile, today());
    }
    ASSERT_EQ(profile->streak(), 1);
    merge(*profile, laptop);
    EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
    EXPECT_EQ(starsOf(*profile, shape("N4")), 3);
    EXPECT_EQ(profile->streak(), 4);
    EXPECT_EQ(profile->statistics().result().wins, 8);
    EXPECT_EQ(profile->logsToSend(Date{}).result().size(), 4U);
    EXPECT_EQ(profile->setting("theme").toString(), "dark");
}

TEST_F(Merging, TwiceOrInEitherOrderGivesTheSameProgress) {
    Random random(7);
    for (int round = 0; round < 3; ++round) {
        SCOPED_TRACE(round);
        for (int count = 0; count < 25; ++count) {
            playAtRandom(random.below(2) == 0 ? laptop : *profile, random);
        }
        profile->backUpTo(scratch.filePath("ours"));
        merge(*profile, laptop);
        const auto once = rowsOf(databaseFile(), kProgressTables);
        merge(*profile, laptop);
        EXPECT_EQ(rowsOf(databaseFile(), kProgressTables), once);
        laptop.restoreFrom(scratch.filePath("ours"), Restoring::Merge);
        EXPECT_EQ(rowsOf(scratch.filePath("laptop/profile.db"), kProgressTables), once);
        EXPECT_EQ(laptop.dailyResults(), profile->dailyResults());
        EXPECT_EQ(laptop.recentPractice(Mode::Shape), profile->recentPractice(Mode::Shape));
        EXPECT_EQ(laptop.practiceRating(Mode::Shape), profile->practiceRating(Mode::Shape));
        EXPECT_GT(laptop.practiceRating(Mode::Shape).games, 1);
        EXPECT_EQ(laptop.logsToSend(Date{}).result(), profile->logsToSend(Date{}).result());
    }
}

TEST_F(Merging, AVersion1BackupIntoItsOwnProfileAddsNothing) {
    profile.reset();
    writeFile(databaseFile(), bytesOf(QString::fromStdString(dataFile("profile_v1.db").string())));
    reopen();
    const auto before = rowsOf(databaseFile(), kProgressTables);
    profile->restoreFrom(QString::fromStdString(dataFile("profile_v1.orime-backup").string()),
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
    EXPECT_EQ(profile->begin(shape("W4 S4")).moves(), movesOf("W4"));
    EXPECT_FALSE(profile->isOpen(shape("N4 E4")));
}

TEST_F(Merging, BringsBackNoStarsThatAProofTookAway) {
    const PlayRequest unproven = shape("W7 W6 W4");
    win(*profile, unproven);
    merge(laptop, *profile);
    profile->correctPar(unproven, 1);
    merge(*profile, laptop);
    EXPECT_EQ(starsOf(*profile, unproven), 1);
    EXPECT_EQ(profile->statistics().result().wins, 1);
    merge(laptop, *profile);
    EXPECT_EQ(starsOf(laptop, unproven), 1);
}

TEST_F(Merging, JoinsAPackThatGrewOnBothSides) {
    writeFile(profile->puzzlesFolder() + "/mine.orime", packFile("", {"W4:book", "N4"}));
    writeFile(laptop.puzzlesFolder() + "/mine.orime", packFile("", {"W4:book", "S3"}));
    writeFile(laptop.puzzlesFolder() + "/found.orime", packFile("Found", {"E2"}));
    EXPECT_EQ(merge(*profile, laptop), QStringList());
    EXPECT_THAT(packs(), UnorderedElementsAre(": W4=book N4= S3=", "Found: E2="));
}

TEST_F(Merging, KeepsBothVersionsOfAPuzzleThatChangedOnBothSides) {
    writeFile(profile->puzzlesFolder() + "/mine.orime", packFile("", {"W4 S4:ours"}));
    writeFile(laptop.puzzlesFolder() + "/mine.orime", packFile("", {"S4 W4:theirs"}));
    EXPECT_THAT(merge(*profile, laptop).join(' ').toStdString(), HasSubstr("both sides"));
    merge(*profile, laptop);
    EXPECT_THAT(packs(), UnorderedElementsAre(": W4 S4=ours", "From a backup: S4 W4=theirs"));
}

TEST_F(Merging, WritesOverNoPackThatItCannotRead) {
    writeFile(profile->puzzlesFolder() + "/mine.orime", "{ cut");
    writeFile(laptop.puzzlesFolder() + "/mine.orime", packFile("", {"W4:theirs"}));
    merge(*profile, laptop);
    EXPECT_THAT(filesUnder(profile->puzzlesFolder()),
                ElementsAre(Pair("mine.orime", "{ cut"), Pair(testing::_, HasSubstr("theirs"))));
}

TEST_F(Merging, KeepsThisComputersIdentityAndTheOtherKeyBesideIt) {
    for (const auto& [player, name] : {std::pair(&*profile, "ours"), {&laptop, "theirs"}}) {
        writeFile(player->syncFolder() + "/keys/a.json", keyFile(name));
        writeFile(player->syncFolder() + "/membership.json", keyFile(name));
    }
    writeFile(laptop.syncFolder() + "/keys/b.json", keyFile("elsewhere"));
    EXPECT_THAT(merge(*profile, laptop).join(' ').toStdString(), HasSubstr("another key"));
    merge(*profile, laptop);
    EXPECT_THAT(
        filesUnder(profile->syncFolder()),
        ElementsAre(Pair("keys/a.json", HasSubstr("ours")),
                    Pair(HasSubstr("keys/a.json.other-"), HasSubstr("theirs")),
                    Pair("keys/b.json", HasSubstr("elsewhere")), Pair("membership.json", HasSubstr("ours"))));
}

TEST_F(Merging, TakesTheBackupsMembershipWithItsKeyIfThisComputerHasNone) {
    writeFile(profile->syncFolder() + "/keys/a.json", keyFile("ours"));
    writeFile(laptop.syncFolder() + "/keys/a.json", keyFile("theirs"));
    writeFile(laptop.syncFolder() + "/membership.json", keyFile("theirs"));
    merge(*profile, laptop);
    EXPECT_THAT(filesUnder(profile->syncFolder()),
                ElementsAre(Pair("keys/a.json", HasSubstr("theirs")), Pair(testing::_, HasSubstr("ours")),
                            Pair("membership.json", HasSubstr("theirs"))));
}

TEST_F(Merging, PutsAWholeKeyInPlaceOfACutOne) {
    writeFile(profile->syncFolder() + "/keys/a.json", keyFile("ours").left(9));
    writeFile(laptop.syncFolder() + "/keys/a.json", keyFile("ours"));
    EXPECT_EQ(merge(*profile, laptop), QStringList());
    EXPECT_THAT(filesUnder(profile->syncFolder()),
                Contains(Pair("keys/a.json", keyFile("ours").toStdString())));
}

} // namespace
} // namespace orime::test
