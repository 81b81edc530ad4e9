#include <QTest>

#include "app/player/player.h"
#include "app/player/progress/campaign.h"
#include "app/player/session/draft_session.h"
#include "app/player/session/saved_session.h"
#include "geometry/notation.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

/// A player, with no window.
class Sessions : public testing::Test {
protected:
    template <typename Condition>
    static bool comes(const Condition& condition) {
        return QTest::qWaitFor(condition, 60'000);
    }

    /// Before any search can have answered, since no event has run.
    void winTheLongWay() {
        SavedSession session(unproven, player->profile(), player->prover());
        for (const Fold fold : *unproven.puzzle.solution) {
            session.fold(fold);
        }
        ASSERT_EQ(starsOf(player->profile(), unproven), 3);
    }

    QTemporaryDir folder;
    SetClock clock;
    std::optional<Player> player{std::in_place, folder.path(), clock};
    PlayRequest unproven{openPuzzle("W7 W6 W4"), SharedOrigin{}};
};

TEST_F(Sessions, StarsFollowAProofThatComesAfterThePuzzleIsLeft) {
    winTheLongWay();
    ASSERT_TRUE(comes([&] { return !player->prover().isBusy(); }));
    EXPECT_EQ(starsOf(player->profile(), unproven), 1);
}

TEST_F(Sessions, StarsFollowAProofThatTheEndOfTheGameCutShort) {
    winTheLongWay();
    player.emplace(folder.path(), clock);
    ASSERT_TRUE(comes([&] { return !player->prover().isBusy(); }));
    player.emplace(folder.path(), clock);
    EXPECT_EQ(starsOf(player->profile(), unproven), 1);
    EXPECT_FALSE(player->prover().isBusy());
}

TEST_F(Sessions, EachKindOfPuzzleHasItsOwnNext) {
    const auto after = [&](const PlayRequest& played) {
        std::optional<std::optional<PlayRequest>> next;
        player->course().next(played, &player->profile(), [&](const auto& request) { next = request; });
        EXPECT_TRUE(comes([&] { return next.has_value(); }));
        return next.value() ? std::optional(next.value()->origin) : std::nullopt;
    };
    EXPECT_EQ(after(requestFor(LevelOrigin{.index = 3})), Origin(LevelOrigin{.index = 4}));
    EXPECT_EQ(after(shape("W4", PracticeOrigin{})), Origin(PracticeOrigin{}));
    EXPECT_EQ(after(shape("W4", DailyOrigin{Mode::Shape, clock.today()})), std::nullopt);
    EXPECT_EQ(after(shape("W4")), std::nullopt);
}

TEST_F(Sessions, APuzzleThatIsInTwoPacksGoesOnInTheOneItWasBegunFrom) {
    PuzzleLibrary& library = player->library();
    std::map<std::string, QString> packs;
    for (const char* second : {"N4", "S4"}) {
        packs[second] = library.createPack(second);
        library.keep(packs[second], openPuzzle("W4"));
        library.keep(packs[second], openPuzzle(second));
    }
    for (const auto& [second, id] : packs) {
        player->course().beginPack(*library.find(id), 0);
        EXPECT_EQ(player->course().nextInPack(openPuzzle("W4")).value().puzzle.solution, parseFolds(second));
    }
}

TEST_F(Sessions, ADraftGetsItsVerdictAndOutlivesTheGame) {
    {
        DraftSession session(player->library(), Mode::Shape);
        for (const Fold fold : parseFolds("W7 W6 W5")) {
            session.play(Move::folding(fold));
        }
        ASSERT_TRUE(comes([&] { return session.verdict().has_value(); }));
        EXPECT_EQ(session.verdict()->shortest, parseFolds("W5"));
    }
    player.emplace(folder.path(), clock);
    const DraftSession again(player->library(), Mode::Shape);
    EXPECT_EQ(again.draft().attempt().folds(), parseFolds("W7 W6 W5"));
}

} // namespace
} // namespace orime::test
