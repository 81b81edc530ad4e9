#pragma once

#include "tests/app/online/online_fixture.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {

/// Heron, who plays elsewhere, owns a group on the server.
class GroupPlay : public OnlinePlay {
protected:
    client::Invitation invitation() {
        return {client::Address::parse(server.addressVia(relay.serverPort())),
                protocol::GroupCode::parse(club.at("code").get<std::string>()),
                {},
                "<b>Lunch</b> &club"};
    }

    /// Types into each field of the dialog, with Enter after each.
    void fillIn(const QStringList& texts) {
        Game::settle();
        for (int field = 0; field < texts.size(); ++field) {
            visible<TextField>().at(field)->setText(texts[field]);
            game.key(Qt::Key_Return);
        }
    }

    void accept() {
        game.router().open({invitation().link()});
        ASSERT_TRUE(shows("You are invited"));
        fillIn({"Otter"});
        ASSERT_TRUE(shows("No rank: You, not"));
    }

    void playTheDaily() {
        game.clickButton("Play");
        for (const Fold fold : game.session().puzzle().solution.value()) {
            game.foldByKeys(fold);
        }
    }

    WirePlayer heron{server};
    nlohmann::json club =
        heron.post("/v1/groups", {{"name", "<b>Lunch</b> &club"}, {"nickname", "<i>Heron</i>"}}).json();
};

} // namespace orime::test
