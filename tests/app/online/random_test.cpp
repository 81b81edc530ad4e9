#include <functional>

#include <QApplication>

#include "tests/app/online/online_fixture.h"
#include "tests/app/support/random_hands.h"

namespace orime::test {
namespace {

/// Random keys type nothing that a server would take for a name.
void nameAnyone(const QWidget& front, Random& random) {
    for (TextField* field : front.findChildren<TextField*>()) {
        if (field->text().isEmpty()) {
            field->setText(random.pick(std::array{"Otter", "Fox", "Heron"}));
        }
    }
}

// ./run check-all gives 50,000 inputs, under the sanitizers.
TEST_F(OnlinePlay, RandomInputMeetsSlowRequestsOtherPlayersAndAServerThatGoesBack) {
    join();
    WirePlayer heron(server);
    const nlohmann::json club =
        heron.post("/v1/groups", {{"name", "Lunch club"}, {"nickname", "Heron"}}).json();
    const client::Invitation invitation{client::Address::parse(server.addressVia(relay.serverPort())),
                                        protocol::GroupCode::parse(club.at("code").get<std::string>()),
                                        {},
                                        {}};
    game.player().client().accept(invitation, "Otter", &game.window(), [](const QString& /*trouble*/) {});
    ASSERT_TRUE(eventually([&] { return game.player().client().joined()->groups.chosen() != nullptr; }));
    const QString backup = backUpServer();
    dealShape(); // chance alone may never get that far
    Random random(1225);
    RandomHands hands(game, random);
    Router& router = game.router();
    std::map<std::string, int> met;
    for (int input = 0; input < RandomHands::count(); ++input) {
        const int kind = random.below(400);
        client::Joined* joined = game.player().client().joined();
        if (input % 1200 == 600) {
            server.restore(backup);
            ++met["restores"];
        } else if (kind < 4) {
            stallServer(kind == 0);
        } else if (kind < 7) {
            router.launch({.player = random.pick(std::array{"Player 1", "Player 1", "Ben"}),
                           .join = server.addressVia(relay.serverPort())});
        } else if (kind < 9) {
            router.open({invitation.link()});
        } else if (kind < 40 && joined != nullptr && QApplication::activeModalWidget() == nullptr) {
            std::invoke(
                random.pick(std::array{&Router::showRanked, &Router::showRankings, &Router::showGroups}),
                router);
        } else if (kind < 60) {
            nameAnyone(frontOf(game.window()), random);
        } else if (kind < 120) {
            hands.pressAnyButton();
        } else {
            hands.giveInput();
        }
        ASSERT_TRUE(hands.isSound()) << input;
        met["ranked"] += game.window().top()->inherits("orime::RankedScreen") ? 1 : 0;
        met["groups"] += game.window().top()->inherits("orime::GroupsScreen") ? 1 : 0;
        met["invitation"] += frontOf(game.window()).inherits("orime::InvitationDialog") ? 1 : 0;
        met["second player"] += router.playing().number > 1 ? 1 : 0;
        met["dialog"] += QApplication::activeModalWidget() != nullptr ? 1 : 0;
    }
    stallServer(false);
    EXPECT_THAT(met,
                testing::AllOf(testing::SizeIs(6), testing::Each(testing::Pair(testing::_, testing::Gt(0)))));
}

} // namespace
} // namespace orime::test
