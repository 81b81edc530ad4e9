#include <unistd.h>

#include "app/player/storage/schema.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/profile/support/stored.h"
#include "tests/support/full_disk.h"

namespace orime::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Permissions do not bind an administrator, so one is somebody else for as long as this lives.
class OrdinaryUser {
public:
    OrdinaryUser() {
        constexpr uid_t kNobody = 65534;
        EXPECT_TRUE(before_ != 0 || setresuid(kNobody, kNobody, 0) == 0);
    }
    ~OrdinaryUser() { EXPECT_EQ(setresuid(before_, before_, before_), 0); }

private:
    uid_t before_ = geteuid();
};

class Permissions : private OrdinaryUser, public WithProfile {};

/// Leaves an empty database of 1.1.0's version in the folder.
void makeReleased(const QString& databaseFile) {
    QFile::remove(databaseFile);
    Database database(databaseFile);
    migrate(database, migrations().first(3));
}

using Links = WithProfile;

TEST_F(Links, NothingInALinkedFolderIsDeletedAndOnlyItsPacksAreRead) {
    profile.reset();
    makeReleased(databaseFile());
    const QDir documents(scratch.filePath("documents"));
    writeFile(documents.filePath("thesis.txt"), "private draft");
    writeFile(documents.filePath("tax/2026.orime"), "private sums");
    writeFile(documents.filePath("mine.orime"), packFile("", {"W4"}));
    writeReleasedIdentity(documents.path(), "ann");
    ASSERT_TRUE(QFile::link(documents.path(), folder() + "/puzzles"));
    ASSERT_TRUE(QFile::link(documents.filePath("sync"), folder() + "/sync"));
    const auto before = filesUnder(documents.path());

    reopen();
    EXPECT_EQ(told(), "");
    EXPECT_THAT(packsOf(*profile), ElementsAre(": W4="));
    EXPECT_EQ(memberIn(*profile), "ann");
    backUpTo(*profile, backup);
    EXPECT_FALSE(bytesOf(backup).contains("private"));
    restoreFrom(*profile, backup);
    EXPECT_TRUE(QFileInfo(folder() + "/puzzles").isSymLink());
    EXPECT_EQ(filesUnder(documents.path()), before);
}

TEST_F(Permissions, AnUpgradeNamesAnUnreadableFileOrFolderAndTakesTheRest) {
    profile.reset();
    makeReleased(databaseFile());
    writeFile(folder() + "/puzzles/mine.orime", packFile("", {"W4"}));
    writeFile(folder() + "/puzzles/locked.orime", "unreadable");
    QFile::setPermissions(folder() + "/puzzles/locked.orime", {});
    const QString keys = folder() + "/sync/keys";
    writeReleasedIdentity(folder(), "ann");
    const QFile::Permissions usual = QFile::permissions(keys);
    QFile::setPermissions(keys, {});

    reopen();
    EXPECT_THAT(told(), AllOf(HasSubstr("puzzles/locked.orime: Permission denied"),
                              HasSubstr("sync/keys: the folder")));
    EXPECT_THAT(packsOf(*profile), ElementsAre(": W4="));
    EXPECT_TRUE(QFile::exists(folder() + "/puzzles/locked.orime"));
    EXPECT_TRUE(QFile::exists(folder() + "/sync/membership.json"));
    QFile::setPermissions(keys, usual);
}

using AFullDisk = WithProfile;

TEST_F(AFullDisk, LosesNothingOnceThereIsRoom) {
    win(*profile, shape("W4"));
    profile.reset();
    std::optional<FullDisk> full(std::in_place);
    reopen();
    const int starsWhileFull = starsOf(*profile, shape("W4"));
    win(*profile, shape("N4"));
    play(*profile, shape("W4 S4"), "E2 undo");
    const std::string toldWhileFull = told();
    full.reset();

    EXPECT_EQ(starsWhileFull, 3);
    EXPECT_THAT(toldWhileFull, HasSubstr("not being saved"));
    EXPECT_THAT(told(), HasSubstr("saved again"));
    EXPECT_EQ(notices.size(), 2);
    reopen();
    EXPECT_EQ(profile->wins().statistics().result().wins, 2);
    EXPECT_EQ(profile->attempts().begin(shape("W4 S4")).moves(), movesOf("E2 undo"));
}

} // namespace
} // namespace orime::test
