#include <QApplication>

#include "tests/app/online/online_fixture.h"
#include "tests/app/support/random_hands.h"

namespace orime::test {
namespace {

// ./run check-all gives 50,000 inputs, under the sanitizers.
TEST_F(OnlinePlay, RandomInputMeetsSlowRequestsOtherPlayersAndAServerThatGoesBack) {
    join();
    const QString backup = backUpServer();
    Random random(1225);
    RandomHands hands(game, random);
    Router& router = game.router();
    std::map<std::string, int> met;
    for (int input = 0; input < RandomHands::count(); ++input) {
        const int kind = random.below(400);
        client::Joined* joined = game.player().client().joined();
        if (kind < 4) {
            stallServer(kind == 0);
        } else if (kind < 5 && random.below(3) == 0) {
            server.restore(backup);
            ++met["restores"];
        } else if (kind < 7) {
            router.launch({.player = random.pick(std::array{"Player 1", "Player 1", "Ben"}),
                           .join = server.addressVia(relay.serverPort())});
        } else if (kind < 30 && joined != nullptr && QApplication::activeModalWidget() == nullptr) {
            kind < 18 ? router.showRanked() : router.showRankings();
        } else if (kind < 90) {
            hands.pressAnyButton();
        } else {
            hands.giveInput();
        }
        ASSERT_TRUE(hands.isSound()) << input;
        met["ranked"] += game.window().top()->inherits("orime::RankedScreen") ? 1 : 0;
        met["second player"] += router.playing().number > 1 ? 1 : 0;
        met["dialog"] += QApplication::activeModalWidget() != nullptr ? 1 : 0;
    }
    stallServer(false);
    EXPECT_THAT(met,
                testing::AllOf(testing::SizeIs(4), testing::Each(testing::Pair(testing::_, testing::Gt(0)))));
}

} // namespace
} // namespace orime::test
