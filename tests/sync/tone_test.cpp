// What only the two-tone mode has. The tests of dailies and ranked play run in every mode.
#include <gmock/gmock.h>

#include "geometry/notation.h"
#include "sync/protocol/answers.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using testing::HasSubstr;

class ToneOnTheServer : public testing::Test {
protected:
    ServerProcess server;
    WirePlayer player{server};
};

TEST_F(ToneOnTheServer, TheRightOutlineWithTheWrongFacesDoesNotWin) {
    const Puzzle daily = dailyPuzzle(today(), Mode::Tone);
    int lost = 0;
    for (unsigned sides = 0; sides < 1U << *daily.par; ++sides) {
        Folds folds;
        Moves log;
        for (const Fold fold : *daily.solution) {
            folds.push_back(fold.on(kFoldSides.at((sides >> folds.size()) % 2)));
            log.push_back(Move::folding(folds.back()));
        }
        if (!replay(*daily.goal, folds)->solved()) {
            ++lost;
            EXPECT_EQ(player.sendLog(today(), Mode::Tone, log).verdict(), "422 not-won");
        }
    }
    EXPECT_GT(lost, 0);
    EXPECT_EQ(player.sendLog(today(), Mode::Tone, winningLog(today(), Mode::Tone)).verdict(), "201");
    EXPECT_EQ(player.get("/v1/rankings/daily/" + toString(today()) + "/tone").json()["you"]["stars"], 3);
    EXPECT_EQ(server.audit().output, "daily results checked: 1; faults: 0\n");
}

TEST_F(ToneOnTheServer, OnlyItsPaperFoldsBehind) {
    for (const Mode mode : {Mode::Shape, Mode::Colour, Mode::Cut}) {
        player.play("next", mode);
        EXPECT_THAT(player.play("W2b").json()["detail"], HasSubstr("behind"));
    }
    player.play("next", Mode::Tone);
    player.play("W2b");
    EXPECT_EQ(player.get("/v1/run").json()["folds"], "W2b");
}

TEST_F(ToneOnTheServer, ThePictureAndTheLastHintComeWithTheirFronts) {
    player.play("next", Mode::Tone);
    player.play("last");
    EXPECT_FALSE(player.state["puzzle"].at("front").empty());
    EXPECT_NE(player.state["puzzle"]["front"], player.state["puzzle"].at("target"));
    EXPECT_TRUE(player.state["last"].at("before_front").is_array());
    EXPECT_EQ(protocol::RunState::parse(player.state.dump()).puzzle.value().lastFold().value().fold,
              parseFolds(server.sql("SELECT solution FROM runs")).back());
}

TEST_F(ToneOnTheServer, ThePageDrawsBothFaces) {
    const QString card = QString::fromStdString(player.get("/").body)
                             .section("id=\"daily-tone\"", 1)
                             .section("</section>", 0, 0);
    EXPECT_THAT(card.toStdString(), testing::AllOf(HasSubstr("Two-tone"), HasSubstr("fill=\"currentColor\""),
                                                   HasSubstr("fill=\"#"), Not(HasSubstr("fill=\"\""))));
}

} // namespace
} // namespace orime::test
