#include <array>
#include <filesystem>
#include <numeric>

#include <QProcess>
#include <QSignalSpy>

#include "generator/puzzle/random.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/profile/support/stored.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

constexpr std::array kFilesBeside{"documents/thesis.txt", "documents/tax/2026.txt", "profile/device.ini",
                                  "profile/players.json", "profile/players/2/sync/keys/a.json"};

/// A profile whose `puzzles` is a link to a folder with other files in it. It is either upgraded from 1.1.0,
/// or given a backup from another computer that changes, adds and lacks things of every kind.
class Interruptions : public WithProfile,
                      public testing::WithParamInterface<std::tuple<std::string, std::string>> {
protected:
    using State = std::pair<std::map<std::string, std::string>, std::multiset<std::string>>;

    void SetUp() override {
        for (const char* beside : kFilesBeside) {
            writeFile(start.filePath(beside), beside);
        }
        std::filesystem::create_directory_symlink("../documents",
                                                  start.filePath("profile/puzzles").toStdString());
        isUpgrade() ? prepareUpgrade() : prepareRestore();
    }

    /// Every step of the restore, or that many of them.
    void interrupt(std::optional<std::size_t> sample) {
        startAfresh();
        const State before = stateNow();
        const int count = restore("kill", -1).section(' ', 1).toInt();
        const State after = stateOnceOpened();
        ASSERT_NE(before.second, after.second);
        expectFilesBesideAreIn(after);

        Random random(14);
        std::vector<int> steps(count);
        std::iota(steps.begin(), steps.end(), 0);
        random.shuffle(steps);
        steps.resize(sample.value_or(steps.size()));
        int happened = 0;
        for (const int step : steps) {
            SCOPED_TRACE(step);
            const bool isNew = isUpgrade() ? interruptUpgradeAt(step, before, after)
                                           : interruptRestoreAt(step, random, before, after);
            happened += isNew ? 1 : 0;
        }
        // An upgrade that fails only once is tried again at the next use of the profile.
        EXPECT_TRUE(happened < std::ssize(steps) || (isUpgrade() && harm() == "fail"));
        EXPECT_TRUE(sample || happened > 0);
        RecordProperty("steps", count);
        RecordProperty("ended_new", happened);
    }

private:
    static bool isUpgrade() { return std::get<0>(GetParam()) == "upgrade"; }
    static QString harm() { return QString::fromStdString(std::get<1>(GetParam())); }

    void prepareUpgrade() {
        writeFile(start.filePath("profile/profile.db"),
                  bytesOf(QString::fromStdString(dataFile("profile_v3.db").string())));
        writeFile(start.filePath("documents/mine.orime"), packFile("", {"W4:ours", "E4"}));
        writeReleasedIdentity(start.filePath("profile"), "elsewhere", "b.example:443");
        writeReleasedIdentity(start.filePath("profile"), "ours");
    }

    void prepareRestore() {
        playSampleHistory(*profile, clock);
        putPack(*profile, "mine", packFile("", {"W4:theirs", "N4"}));
        putPack(*profile, "pack-a", packFile("Theirs", {"S4"}));
        joinAs(*profile, "theirs");
        backUpTo(*profile, scratch.filePath("backup"));

        Profile present(start.filePath("profile"), clock);
        win(present, shape("E3"));
        play(present, shape("W4 S4 W2"), "S4");
        putPack(present, "mine", packFile("", {"W4:ours", "E4"}));
        putPack(present, "pack-b", packFile("Ours", {"S3"}));
        joinAs(present, "only ours", "b.example:443");
        joinAs(present, "ours");
    }

    /// If it has not happened, 1.1.0 finds everything as it was. Either way the next start has it all.
    bool interruptUpgradeAt(int step, const State& before, const State& after) {
        startAfresh();
        EXPECT_EQ(restore(harm(), step).isEmpty(), harm() == "kill");
        const State state = stateNow();
        const bool isNew = state.second == after.second;
        EXPECT_TRUE(isNew || state == before);
        const State opened = stateOnceOpened();
        EXPECT_EQ(opened.second, after.second);
        EXPECT_THAT(opened.first, testing::IsSupersetOf(after.first));
        return isNew;
    }

    bool interruptRestoreAt(int step, Random& random, const State& before, const State& after) {
        startAfresh();
        const QString said = restore(harm(), step).section(' ', 0, 0);
        EXPECT_EQ(said.isEmpty(), harm() == "kill");
        if (QFile::exists(work.filePath("profile/profile.db-journal"))) {
            // The start that puts things right is killed too.
            runRestorer({"kill", QString::number(random.below(8))});
        }
        const State state = stateOnceOpened();
        const bool isNew = said.isEmpty() ? state.second == after.second : said == "done";
        EXPECT_EQ(state, isNew ? after : before);
        return isNew;
    }

    static void expectFilesBesideAreIn(const State& state) {
        for (const char* beside : kFilesBeside) {
            EXPECT_THAT(state.first, testing::Contains(testing::Pair(beside, beside)));
        }
    }

    void startAfresh() const {
        namespace fs = std::filesystem;
        fs::remove_all(work.filesystemPath());
        fs::copy(start.filesystemPath(), work.filesystemPath(),
                 fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    }

    QString restore(const QString& harm, int step) const {
        const QStringList what{QString::fromStdString(std::get<0>(GetParam())), scratch.filePath("backup")};
        return runRestorer(QStringList{harm, QString::number(step)} + (isUpgrade() ? QStringList() : what));
    }

    QString runRestorer(const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", scratch.path()); // a killed one leaves its scratch files
        QProcess restorer;
        restorer.setProcessEnvironment(environment);
        restorer.start(ORIME_PROFILE_RESTORER, QStringList{work.filePath("profile")} + arguments);
        EXPECT_TRUE(restorer.waitForFinished(120'000));
        return QString::fromUtf8(restorer.readAllStandardOutput()).trimmed();
    }

    State stateNow() const {
        const QString database = work.filePath("profile/profile.db");
        const bool isReleased = Database(database).value("PRAGMA user_version") == 3;
        State state{
            filesUnder(work.path()),
            rowsOf(database, kProgressTables + (isReleased ? QStringList{"settings"} : kOtherTables))};
        std::erase_if(state.first, [](const auto& file) {
            return file.first.starts_with("profile/profile.db") ||
                   file.first.starts_with("profile/set-aside/");
        });
        return state;
    }

    State stateOnceOpened() const {
        const Profile opened(work.filePath("profile"), clock);
        const QSignalSpy noticed(&opened, &Profile::noticed);
        QCoreApplication::processEvents();
        EXPECT_THAT(noticed, testing::IsEmpty());
        return stateNow();
    }

    const QDir start{scratch.filePath("start")};
    const QDir work{scratch.filePath("work")};
};

using SlowInterruptions = Interruptions;

TEST_P(Interruptions, AtSomeStepsLeaveTheProfileWhollyOldOrWhollyNew) {
    interrupt(8);
}

TEST_P(SlowInterruptions, AtEveryStepLeaveTheProfileWhollyOldOrWhollyNew) {
    interrupt(std::nullopt);
}

auto everyHarmToEveryChange() {
    return testing::Combine(testing::Values("replace", "merge", "upgrade"),
                            testing::Values("kill", "fail", "break"));
}

std::string nameOfHarm(const testing::TestParamInfo<Interruptions::ParamType>& test) {
    return std::get<0>(test.param) + '_' + std::get<1>(test.param);
}

INSTANTIATE_TEST_SUITE_P(, Interruptions, everyHarmToEveryChange(), nameOfHarm);
INSTANTIATE_TEST_SUITE_P(, SlowInterruptions, everyHarmToEveryChange(), nameOfHarm);

} // namespace
} // namespace orime::test
