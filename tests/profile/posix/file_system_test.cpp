#include <unistd.h>

#include "geometry/input_error.h"
#include "tests/profile/support/restores.h"
#include "tests/profile/support/stored.h"
#include "tests/support/full_disk.h"

namespace orime::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::ThrowsMessage;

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

class Permissions : private OrdinaryUser, public Restores {};

TEST_F(Restores, DeleteNothingInALinkedFolderThatTheGameDidNotMake) {
    const QDir documents(scratch.filePath("documents"));
    writeFile(documents.filePath("thesis.txt"), "first draft");
    writeFile(documents.filePath("mine.orime"), "backed up");
    ASSERT_TRUE(QFile::link(documents.path(), profile->puzzlesFolder()));
    profile->backUpTo(backup);
    writeFile(documents.filePath("thesis.txt"), "final");
    writeFile(documents.filePath("tax/2026.txt"), "sums");
    writeFile(documents.filePath("by hand.orime"), "not the game's");
    writeFile(documents.filePath("mine.orime"), "later");
    writeFile(documents.filePath("pack-" + QString(32, '0') + ".orime"), "later");

    profile->restoreFrom(backup);
    EXPECT_TRUE(QFileInfo(profile->puzzlesFolder()).isSymLink());
    EXPECT_THAT(filesUnder(documents.path()),
                ElementsAre(Pair("by hand.orime", "not the game's"), Pair("mine.orime", "backed up"),
                            Pair("tax/2026.txt", "sums"), Pair("thesis.txt", "final"),
                            Pair(HasSubstr("thesis.txt.other-"), "first draft")));
}

TEST_F(Permissions, AnUnreadableFileIsNamedAndTheRestIsBackedUp) {
    win(*profile, shape("W4"));
    writeFile(inPuzzles("mine.orime"), "readable");
    writeFile(inPuzzles("locked.orime"), "unreadable");
    QFile::setPermissions(inPuzzles("locked.orime"), {});
    profile->backUpAutomatically();
    profile->backUpAutomatically();
    EXPECT_THAT(told(), HasSubstr("puzzles/locked.orime: Permission denied"));
    EXPECT_EQ(notices.size(), 1);
    EXPECT_THAT(profile->backUpTo(backup).join(' ').toStdString(), HasSubstr("puzzles/locked.orime"));

    QFile::remove(inPuzzles("mine.orime"));
    profile->restoreFrom(folder() + "/backups/000001_2026-12-25.orime-backup");
    EXPECT_EQ(bytesOf(inPuzzles("mine.orime")), "readable");
    EXPECT_TRUE(QFile::exists(inPuzzles("locked.orime")));
}

TEST_F(Permissions, AnUnreadableFolderOfKeysIsNamed) {
    const QString keys = profile->syncFolder() + "/keys";
    writeFile(keys + "/a.json", keyFile("a"));
    const QFile::Permissions usual = QFile::permissions(keys);
    QFile::setPermissions(keys, {});
    EXPECT_THAT(profile->backUpTo(backup).join(' ').toStdString(), HasSubstr("sync/keys: the folder"));
    QFile::setPermissions(keys, usual);
}

TEST_F(Permissions, ARestoreThatCannotChangeAFileNamesItAndChangesNothing) {
    writeFile(inPuzzles("mine.orime"), "backed up");
    profile->backUpTo(backup);
    win(*profile, shape("W4"));
    writeFile(inPuzzles("mine.orime"), "later");
    for (const QString& locked : {inPuzzles("mine.orime"), profile->puzzlesFolder()}) {
        const QFile::Permissions usual = QFile::permissions(locked);
        QFile::setPermissions(
            locked, QFileInfo(locked).isDir() ? QFile::ReadOwner | QFile::ExeOwner : QFile::Permissions());
        EXPECT_THAT([&] { profile->restoreFrom(backup); },
                    ThrowsMessage<InputError>(HasSubstr("puzzles/mine.orime")));
        QFile::setPermissions(locked, usual);
        reopen();
        EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
        EXPECT_THAT(filesUnder(profile->puzzlesFolder()), ElementsAre(Pair("mine.orime", "later")));
    }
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
    EXPECT_EQ(profile->statistics().result().wins, 2);
    EXPECT_EQ(profile->begin(shape("W4 S4")).moves(), movesOf("E2 undo"));
}

} // namespace
} // namespace orime::test
