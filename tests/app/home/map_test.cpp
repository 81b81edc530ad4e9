#include <QSignalSpy>

#include "app/player/records/daily.h"
#include "app/ui/screens/home/map_grid.h"
#include "app/ui/screens/home/map_screen.h"
#include "tests/app/home/screen_fixture.h"
#include "tests/app/support/game.h"

namespace orime::test {
namespace {

using testing::HasSubstr;

class Map : public WithScreen<MapScreen> {
protected:
    void SetUp() override {
        const ChapterId first;
        show(first);
    }

    MapGrid& grid() const { return *screen->findChild<MapGrid*>(); }
    int rows() const { return grid().model()->rowCount(); }

    std::string spokenRow(int row) const {
        QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(&grid())->tableInterface();
        return table->cellAt(row, 0)->text(QAccessible::Name).toStdString();
    }
};

TEST_F(Map, SpeaksEverySceneWithWhatIsWonThere) {
    win(*profile, requestFor(LevelOrigin{Mode::Colour, 0, 0}));
    EXPECT_EQ(rows(), 32);
    EXPECT_EQ(spokenRow(Journey::placeOf(ChapterId{Mode::Colour, 0})),
              "Washing day · Colour 1 · What lands on top · 1 of 12 folded · 3 of 36 stars");
    expectToFitEveryWindow();
}

TEST_F(Map, HasThePacksAfterTheScenes) {
    const QString id = profile->library().createPack("Boats");
    EXPECT_EQ(rows(), 32);
    profile->library().keep(id, shape("W4").puzzle);
    ASSERT_EQ(rows(), 33);
    EXPECT_THAT(spokenRow(32), HasSubstr("Boats · 1 puzzle"));
    const QSignalSpy chosen(screen.get(), &MapScreen::packChosen);
    press({Qt::Key_End, Qt::Key_Return});
    ASSERT_EQ(chosen.size(), 1);
    EXPECT_EQ(chosen[0][0].toString(), id);
}

TEST(MapAndHome, TheLastLevelOfAllIsOpenAfterTheFirstAndHomeComesBackToItsScene) {
    Game game;
    game.session().fold({Direction::W, 4}); // so that the next start is not a first one
    game.goHome();
    game.clickButton("All chapters");
    game.key(Qt::Key_End);
    game.key(Qt::Key_Return);
    ASSERT_TRUE(game.window().top()->inherits("orime::HomeScreen"));
    game.click(
        game.named("Level 7-12 · Letter Z · par 9 · not won yet").mapTo(&game.window(), QPoint(22, 22)));
    EXPECT_EQ(game.session().puzzle().name, "Letter Z");
    game.restart();
    game.key(Qt::Key_Return);
    EXPECT_EQ(game.session().puzzle().name, "Letter Z");
}

// tests/scripted/playing.sh goes by these keys.
TEST(MapAndHome, TheDailiesAndThePlacesAreAFewKeysFromTheStart) {
    Game game;
    game.goHome();
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return}) {
        game.key(key);
    }
    EXPECT_EQ(keyOf(*game.attempt().goal()),
              keyOf(*requestFor(DailyOrigin{Mode::Shape, game.clock().today()}).puzzle.goal));

    game.session().ask(Aid::LastFold); // so that the next start is not a first one
    ASSERT_TRUE(waitUntil([&] { return game.session().lastFold().has_value(); }));
    game.restart();
    for (const Qt::Key key :
         {Qt::Key_Backtab, Qt::Key_Backtab, Qt::Key_Backtab, Qt::Key_Right, Qt::Key_Down}) {
        game.key(key);
        Game::settle();
    }
    EXPECT_EQ(game.window().focusWidget(), &game.button("Ranked"));
}

} // namespace
} // namespace orime::test
