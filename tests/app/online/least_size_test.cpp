#include <QTabBar>

#include "app/ui/common/dialog.h"
#include "app/ui/online/invite_dialog.h"
#include "app/ui/progress/week.h"
#include "app/ui/screens/groups/group_dialogs.h"
#include "app/ui/screens/groups/owner_dialog.h"
#include "app/ui/screens/online/leave_dialog.h"
#include "app/ui/screens/sets/give_dialog.h"
#include "app/ui/screens/sets/set_screen.h"
#include "generator/modes/registry.h"
#include "tests/app/online/online_fixture.h"
#include "tests/app/support/clipping.h"

namespace orime::test {
namespace {

/// The parameters are the language and the text's size.
class SlowOnlineAtTheLeastSize : public OnlinePlay, public testing::WithParamInterface<std::pair<int, int>> {
protected:
    void SetUp() override {
        Preferences& preferences = game.window().preferences();
        preferences.choose(Preferences::kLanguage, GetParam().first);
        preferences.choose(Preferences::kTextSize, GetParam().second);
        Game::settle();
        game.window().resize(game.window().minimumSize());
        game.goHome();
    }

    void look(const QString& name) {
        EXPECT_THAT(
            clippedIn(game.window(), QString("%1-%2-").arg(GetParam().first).arg(GetParam().second) + name),
            testing::IsEmpty());
        Dialog::closeAllOf(game.window());
    }
};

TEST_P(SlowOnlineAtTheLeastSize, NothingIsClipped) {
    const std::string name = "The folding club of class 7b, on Tuesday";
    WirePlayer heron(server);
    const nlohmann::json club = heron.post("/v1/groups", {{"name", name}, {"nickname", "Heron"}}).json();
    ASSERT_EQ(heron.sendLog(today(), Mode::Shape, winningLog(today(), Mode::Shape, 1)).status, 201);
    const client::Invitation invitation{client::Address::parse(server.addressVia(relay.serverPort())),
                                        protocol::GroupCode::parse(club.at("code").get<std::string>()),
                                        {},
                                        name};
    game.router().open({invitation.link()});
    ASSERT_TRUE(shows(QString::fromStdString(name)));
    const auto isInView = [](const QWidget* widget) {
        Game::settle();
        return widget->visibleRegion().boundingRect() == widget->rect();
    };
    game.key(Qt::Key_Space);
    EXPECT_TRUE(isInView(visible<TextField>().at(0)));
    game.key(Qt::Key_Return); // which is refused, since that is no nickname
    const QList<QLabel*> labels = visible<QLabel>();
    const auto refusal = std::ranges::find_if(labels, [](const QLabel* label) {
        return label->foregroundRole() == QPalette::BrightText && label->text().contains("40");
    });
    ASSERT_NE(refusal, labels.end());
    EXPECT_TRUE(isInView(*refusal));
    look("invitation");

    client::Client& client = game.player().client();
    std::optional<QString> trouble;
    client.accept(invitation, "Otter", &game.window(), [&](const QString& told) { trouble = told; });
    ASSERT_TRUE(eventually([&] { return trouble.has_value(); }));
    ASSERT_EQ(trouble, "");
    game.clickButton(Router::tr("Online"));
    look("online");
    game.router().showGroups();
    ASSERT_TRUE(shows("Heron"));
    look("groups");
    visible<QTabBar>().at(0)->setCurrentIndex(static_cast<int>(kModes.size()));
    ASSERT_TRUE(
        eventually([&] { return visible<QTableView>().at(0)->model()->columnCount() > kDaysInWeek; }));
    ASSERT_TRUE(shows("Heron"));
    look("week");

    client::Groups& groups = client.joined()->groups;
    const protocol::Group group = *groups.chosen();
    (new InviteDialog(*client.joined(), group, &game.window()))->open();
    look("invite");
    GroupDialogs::make(groups, &game.window());
    look("make");
    for (const char* tool :
         {"", "Rename the group…", "Rename a member…", "Remove a member…", "Hand the group over…"}) {
        (new OwnerDialog(groups, group, {"Heron", "Fox", "Owl", "Wren", "Hare", "Newt"}, &game.window()))
            ->open();
        if (*tool != 0) {
            Game::settle();
            game.button(OwnerDialog::tr(tool)).click();
        }
        look(QString("manage ") + tool);
    }
    GroupDialogs::leave(groups, group, &game.window());
    look("leave-group");
    (new LeaveDialog(client, &game.window()))->open();
    look("leave-server");

    const auto giveSet = [&](int puzzles) {
        nlohmann::json set =
            WirePlayer::setOf(group.id, std::vector(puzzles, dailyPuzzle(today(), Mode::Shape)));
        set.update({{"name", name}, {"due", toString(today())}});
        EXPECT_EQ(heron.post("/v1/sets", set).status, 201);
        heron.sendSetLog(set["set"], 1, winningLog(today(), Mode::Shape, 1));
        return set["set"].get<std::string>();
    };
    const std::string large = giveSet(12);
    const std::string small = giveSet(1); // the table of a large one is meant to scroll sideways
    visible<QTabBar>().at(0)->setCurrentIndex(static_cast<int>(kModes.size()) + 1);
    ASSERT_TRUE(eventually([&] { return client.findSet(small) != nullptr; }));
    look("sets");
    game.router().showSet(large);
    look("set");
    SetScreen* screen = game.router().showSet(small);
    screen->showPage(SetScreen::Page::Table);
    ASSERT_TRUE(eventually([&] { return visible<QTableView>().at(0)->model()->rowCount() == 2; }));
    look("set-table");
    (new GiveDialog(client, *KeptPack::selection(keptPuzzlesOf({dailyPuzzle(today(), Mode::Shape)})), today(),
                    &game.window()))
        ->open();
    look("give");

    game.router().showRankings();
    ASSERT_TRUE(shows(QString::fromStdString(heron.alias)));
    look("rankings");
    game.router().showRanked();
    look("ranked");
}

INSTANTIATE_TEST_SUITE_P(SlowInEachLanguage, SlowOnlineAtTheLeastSize,
                         testing::Values(std::pair(1, 0), std::pair(2, 0), std::pair(2, 4), std::pair(3, 4)));

} // namespace
} // namespace orime::test
