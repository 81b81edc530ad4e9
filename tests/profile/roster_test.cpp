#include "app/player/roster.h"

#include "geometry/input_error.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

using testing::ElementsAre;

class Rosters : public WithProfile {
protected:
    QStringList names() const {
        QStringList all;
        for (const RosterEntry& player : roster.players()) {
            all << player.name;
        }
        return all;
    }

    Roster roster{folder()};
};

TEST_F(Rosters, AReleasedProfileIsTheFirstPlayerInPlace) {
    profile.reset();
    writeFile(databaseFile(), bytesOf(QString::fromStdString(dataFile("profile_v1.db").string())));
    EXPECT_EQ(roster.findOrAdd("Ben").number, 2);

    EXPECT_THAT(names(), ElementsAre("Player 1", "Ben"));
    EXPECT_EQ(roster.latest().folder, folder());
    EXPECT_EQ(starsOf(Profile(roster.latest().folder, clock), shape("W4")), 3);
}

TEST_F(Rosters, TheFirstToBeNamedInAnEmptyFolderGetsTheFolderItself) {
    const Roster fresh(scratch.filePath("fresh"));
    EXPECT_EQ(fresh.findOrAdd("Ann"), (RosterEntry{1, "Ann", scratch.filePath("fresh")}));
    EXPECT_EQ(fresh.findOrAdd("Ben").number, 2);
}

TEST_F(Rosters, ANameIsTheSameHoweverItIsTypedAndNeverAPath) {
    const RosterEntry zoe = roster.add("Zoë");
    EXPECT_EQ(roster.findOrAdd(QString::fromUtf8("  ZOE\u0308\n")), zoe);
    EXPECT_THROW(roster.add("zoë"), InputError);
    EXPECT_THROW(roster.add(" \t"), InputError);
    EXPECT_THROW(roster.add(QString(Roster::kLongestName + 1, 'a')), InputError);
    EXPECT_EQ(roster.add("../../x").folder, folder() + "/players/3");
    EXPECT_EQ(roster.add(QString(Roster::kLongestName, QChar(0x6298))).name.size(), Roster::kLongestName);
}

TEST_F(Rosters, AProfileThatIsCopiedAloneBringsItsName) {
    profile->settings().setPlayerName("Ann");
    profile.reset();
    writeFile(scratch.filePath("copy/profile.db"), bytesOf(databaseFile()));
    EXPECT_EQ(Roster(scratch.filePath("copy")).findOrAdd("ann"),
              (RosterEntry{1, "Ann", scratch.filePath("copy")}));
}

TEST_F(Rosters, RemovingSetsAsideAndTouchesNothingElse) {
    win(*profile, shape("W4"));
    profile.reset();
    writeFile(folder() + "/letter.txt", "not ours");
    EXPECT_THROW(roster.remove(roster.latest()), InputError);
    const RosterEntry ben = roster.add("Ben");
    const RosterEntry cy = roster.add("Cy");
    roster.setLatest(cy);
    EXPECT_EQ(roster.latest(), cy);

    EXPECT_EQ(bytesOf(roster.remove(cy) + "/player-name.txt"), "Cy");
    const QString aside = roster.remove(roster.entryOf(1));
    EXPECT_EQ(starsOf(Profile(aside, clock), shape("W4")), 3);
    EXPECT_THAT(roster.players(), ElementsAre(ben));
    EXPECT_EQ(roster.latest(), ben);
    EXPECT_EQ(bytesOf(folder() + "/letter.txt"), "not ours");
}

TEST_F(Rosters, RestoringTheFirstPlayerLeavesTheOthersAlone) {
    backUpTo(*profile, scratch.filePath("backup"));
    const RosterEntry ben = roster.add("Ben");
    {
        Profile his(ben.folder, clock);
        win(his, shape("W4"));
    }
    restoreFrom(*profile, scratch.filePath("backup"));
    EXPECT_EQ(starsOf(*profile, shape("W4")), 0);
    EXPECT_EQ(starsOf(Profile(ben.folder, clock), shape("W4")), 3);
}

} // namespace
} // namespace orime::test
