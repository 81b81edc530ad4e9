#include "app/player/profile/authorship.h"
#include "generator/content/calendar.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

class LargePack : public WithProfile {
protected:
    static constexpr int kSize = 200;

    static KeptPackPtr dailies() {
        std::vector<Puzzle> puzzles;
        for (int day = 0; day < kSize; ++day) {
            puzzles.push_back(dailyPuzzle(Date(std::chrono::days(day)), Mode::Shape));
        }
        return KeptPack::selection(keptPuzzlesOf(puzzles));
    }

    KeptPackPtr loaded(const QString& id) {
        packsOf(*profile);
        return profile->library().find(id);
    }
};

TEST_F(LargePack, AChangeWaitsForTheListingAndOutlastsAQuit) {
    profile->library().keep("big", dailies());
    reopen();
    profile->library().rename("big", "Waited");
    EXPECT_EQ(profile->library().find("big"), nullptr) << "it is not read on this thread";
    EXPECT_EQ(loaded("big")->name, "Waited");

    reopen();
    profile->library().keep("big", shape("W4").puzzle);
    profile->library().rename("big", "Quit");
    reopen();
    EXPECT_EQ(loaded("big")->name, "Quit");
    EXPECT_EQ(loaded("big")->size(), kSize + 1);
}

TEST_F(LargePack, BorrowingAndChargingGoOnInSlicesAndOutlastAQuit) {
    const KeptPackPtr puzzles = dailies();
    const KeptPuzzle& last = *puzzles->puzzles.back();
    const Authorship authorship(*profile);
    authorship.noteBorrowed(puzzles);
    profile->library().keep("mine", puzzles);
    authorship.noteAnswersSeen(puzzles);
    EXPECT_FALSE(profile->library().isBorrowed(last.key));

    reopen();
    EXPECT_TRUE(profile->library().isBorrowed(last.key));
    EXPECT_EQ(profile->attempts().begin({last.puzzle, SharedOrigin{}}).hints(), kHintsForWatching);
}

TEST_F(LargePack, APriceKnowsOfAllThatWasBorrowedBeforeIt) {
    const Authorship authorship(*profile);
    authorship.noteBorrowed(dailies());
    profile->library().keep("mine", dailies());
    profile->library().keep("mine", shape("W4").puzzle);

    auto gone = std::make_unique<QObject>();
    authorship.findPriced(dailies(), gone.get(),
                          [](const KeptPackPtr&) { ADD_FAILURE() << "nobody asks any more"; });
    gone.reset();
    int priced = 0;
    authorship.findPriced(loaded("mine"), &profile->library(),
                          [&](const KeptPackPtr& found) { priced = found->size(); });
    while (!profile->library().chores().isIdle()) {
        QCoreApplication::processEvents();
    }
    EXPECT_EQ(priced, kSize);
}

} // namespace
} // namespace orime::test
