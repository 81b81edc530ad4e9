#include <array>
#include <filesystem>
#include <numeric>

#include <QProcess>

#include "generator/puzzle/random.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/profile/support/stored.h"

namespace orime::test {
namespace {

constexpr std::array kFilesBeside{"documents/thesis.txt", "documents/tax/2026.txt", "profile/device.ini",
                                  "profile/players.json", "profile/players/2/sync/keys/a.json"};

/// A profile whose `puzzles` is a link to a folder with other files in it, and a backup from another computer
/// that changes, adds and lacks files of every kind.
class Interruptions : public WithProfile,
                      public testing::WithParamInterface<std::tuple<std::string, std::string>> {
protected:
    using State = std::pair<std::map<std::string, std::string>, std::multiset<std::string>>;

    void SetUp() override {
        playSampleHistory(*profile, clock);
        writeFile(folder() + "/puzzles/mine.orime", packFile("", {"W4:theirs", "N4"}));
        writeFile(folder() + "/puzzles/pack-" + QString(32, 'a') + ".orime", packFile("Theirs", {"S4"}));
        writeFile(folder() + "/sync/keys/a.json", keyFile("theirs"));
        writeFile(folder() + "/sync/membership.json", R"({"player": "theirs"})");
        writeFile(folder() + "/sync/outbox/a.log-v1", "theirs");
        profile->backUpTo(scratch.filePath("backup"));

        const QDir start(scratch.filePath("start"));
        Profile present(start.filePath("profile"), clock);
        win(present, shape("E3"));
        play(present, shape("W4 S4 W2"), "S4");
        writeFile(start.filePath("documents/mine.orime"), packFile("", {"W4:ours", "E4"}));
        writeFile(start.filePath("documents/pack-" + QString(32, 'b') + ".orime"), packFile("Ours", {"S3"}));
        for (const char* beside : kFilesBeside) {
            writeFile(start.filePath(beside), beside);
        }
        std::filesystem::create_directory_symlink("../documents",
                                                  start.filePath("profile/puzzles").toStdString());
        writeFile(start.filePath("profile/sync/keys/a.json"), keyFile("ours"));
        writeFile(start.filePath("profile/sync/keys/b.json"), keyFile("only ours"));
    }

    /// Every step of the restore, or that many of them.
    void interrupt(std::optional<std::size_t> sample) {
        startAfresh();
        const State before = stateOnceOpened();
        const int count = restore("kill", -1).section(' ', 1).toInt();
        const State after = stateOnceOpened();
        ASSERT_NE(before.first, after.first);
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
            const bool isNew = interruptAt(step, random, before, after);
            happened += isNew ? 1 : 0;
        }
        EXPECT_LT(happened, std::ssize(steps));
        EXPECT_TRUE(sample || happened > 0);
        RecordProperty("steps", count);
        RecordProperty("ended_new", happened);
    }

private:
    bool interruptAt(int step, Random& random, const State& before, const State& after) {
        const QString harm = QString::fromStdString(std::get<1>(GetParam()));
        startAfresh();
        const QString said = restore(harm, step).section(' ', 0, 0);
        EXPECT_EQ(said.isEmpty(), harm == "kill");
        if (harm == "fail" && said == "refused") {
            EXPECT_EQ(stateNow().first, before.first) << "it should not need a restart";
        } else if (QFile::exists(work.filePath("profile/restore.journal"))) {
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
        fs::copy(scratch.filePath("start").toStdString(), work.filesystemPath(),
                 fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    }

    QString restore(const QString& harm, int step) const {
        return runRestorer({harm, QString::number(step), QString::fromStdString(std::get<0>(GetParam())),
                            scratch.filePath("backup")});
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
        State state{filesUnder(work.path()),
                    rowsOf(work.filePath("profile/profile.db"), kProgressTables + QStringList{"settings"})};
        std::erase_if(state.first, [](const auto& file) {
            return file.first.starts_with("profile/profile.db") ||
                   file.first.starts_with("profile/set-aside/");
        });
        return state;
    }

    State stateOnceOpened() const {
        EXPECT_EQ(Profile(work.filePath("profile"), clock).openingNotices(), QStringList());
        return stateNow();
    }

    const QDir work{scratch.filePath("work")};
};

using SlowInterruptions = Interruptions;

TEST_P(Interruptions, AtSomeStepsLeaveTheProfileWhollyOldOrWhollyNew) {
    interrupt(8);
}

TEST_P(SlowInterruptions, AtEveryStepLeaveTheProfileWhollyOldOrWhollyNew) {
    interrupt(std::nullopt);
}

auto everyHarmToEveryRestore() {
    return testing::Combine(testing::Values("replace", "merge"), testing::Values("kill", "fail", "break"));
}

std::string nameOfHarm(const testing::TestParamInfo<Interruptions::ParamType>& test) {
    return std::get<0>(test.param) + '_' + std::get<1>(test.param);
}

INSTANTIATE_TEST_SUITE_P(, Interruptions, everyHarmToEveryRestore(), nameOfHarm);
INSTANTIATE_TEST_SUITE_P(, SlowInterruptions, everyHarmToEveryRestore(), nameOfHarm);

} // namespace
} // namespace orime::test
