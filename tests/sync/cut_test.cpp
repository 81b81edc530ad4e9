// What only Cut has. The tests of dailies and ranked play run in every mode.
#include <gmock/gmock.h>

#include "geometry/notation.h"
#include "sync/protocol/answers.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

class CutOnTheServer : public testing::Test {
protected:
    ServerProcess server;
    WirePlayer player{server};
};

TEST_F(CutOnTheServer, ARankedPatternComesWithItsLinesAndWithoutItsCut) {
    player.play("next", Mode::Cut);
    const GoalPtr goal = protocol::RunState::parse(player.state.dump()).puzzle.value().goal;
    EXPECT_FALSE(player.state["puzzle"].contains("cut"));
    EXPECT_EQ(player.state["lines"], goal->start()->progress().lines.value());

    const auto clash = std::ranges::find(boardFolds(), Refusal::Clash,
                                         [&](Fold fold) { return goal->start()->refusal(fold); });
    EXPECT_THAT(player.play(toString(*clash)).json()["detail"], testing::HasSubstr("clash"));

    player.play("last");
    EXPECT_FALSE(player.state["last"].at("before_keep").empty());
    EXPECT_TRUE(
        protocol::RunState::parse(player.state.dump()).puzzle.value().lastFold().value().before.scrap);
}

} // namespace
} // namespace orime::test
