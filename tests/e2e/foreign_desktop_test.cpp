#include <QImage>

#include <gtest/gtest.h>

#include "app/player/progress/campaign.h"
#include "app/player/records/daily.h"
#include "tests/app/support/desktop.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

class Layout : public testing::TestWithParam<const char*> {};

TEST_P(Layout, LetterKeysWorkByTheirPlaces) {
    const test::Desktop desktop;
    desktop.xdotool("key Shift_L"); // X gives the keyboard of its first key press a layout of its own
    test::Process layout("setxkbmap", {GetParam()}, desktop.environment());
    ASSERT_TRUE(layout.waitForFinished() && layout.exitCode() == 0);
    const QTemporaryDir folder;
    test::Process game(ORIME_GAME, {"--profile", folder.path(), "--verbose"}, desktop.environment());
    game.awaitLine("First frame");
    desktop.placeGame();

    // By key codes: 41 is at F, 52 at Z, 29 at Y, 24 at Q, and 37 is Ctrl. The wrong side is folded and
    // undone, redone and undone, and then the right one wins.
    desktop.xdotool("key --delay 150 Left 41 Return 52 29 37+52 Left Return 37+24");
    ASSERT_TRUE(game.waitForFinished());
    const test::SetClock clock;
    const std::optional<BestWin> win =
        Profile(folder.path(), clock).wins().bestWin(keyOf(*requestFor(LevelOrigin{}).puzzle.goal));
    ASSERT_TRUE(win);
    EXPECT_EQ(win->tries, 3);
}

INSTANTIATE_TEST_SUITE_P(WithoutLatin, Layout, testing::Values("ru", "il", "gr", "ara", "ru,us"),
                         [](const auto& test) {
                             return QString(test.param).replace(',', '_').toStdString();
                         });

/// Home, as a program started with those variables shows it to someone who has played before.
QImage homeUnder(const QString& variable, const QString& value) {
    const QTemporaryDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.startsWith("LC_") || name.startsWith("LANG")) {
            environment.remove(name);
        }
    }
    environment.insert("LANG", "en_US.UTF-8");
    environment.insert(variable, value);
    // The program reads the system's clock, so it is given a zone in which midnight is half a day away.
    static const QDateTime began = QDateTime::currentDateTimeUtc();
    const int hoursEast = 12 - began.time().hour();
    environment.insert("TZ", QString("NOON%1").arg(-hoursEast));
    {
        test::SetClock clock;
        clock.set(began.date().toString(Qt::ISODate) + "T12:00:00", QTimeZone(hoursEast * 3600));
        Profile profile(folder.path(), clock);
        const PlayRequest daily = requestFor(DailyOrigin{Mode::Shape, clock.today()});
        Attempt attempt(daily.puzzle.goal);
        for (const Fold fold : *daily.puzzle.solution) {
            attempt.play(Move::folding(fold));
        }
        profile.attempts().finish(daily, attempt, *daily.puzzle.par);
    }
    test::Process game(ORIME_GAME, {"--profile", folder.path(), "--screenshot", folder.filePath("home.png")},
                       environment);
    EXPECT_TRUE(game.waitForFinished() && game.exitCode() == 0);
    QImage home(folder.filePath("home.png"));
    EXPECT_FALSE(home.isNull());
    return home;
}

TEST(SlowLanguage, OneWithNoTranslationGetsWholeEnglish) {
    const QImage english = homeUnder("LANG", "en_US.UTF-8");
    ASSERT_FALSE(english.isNull());
    EXPECT_TRUE(homeUnder("LANG", "he_IL.UTF-8") == english);
    EXPECT_TRUE(homeUnder("LANG", "ar_EG.UTF-8") == english);
    const QImage german = homeUnder("LANG", "de_DE.UTF-8");
    EXPECT_FALSE(german == english);
    EXPECT_TRUE(homeUnder("LANGUAGE", "he:de") == german);
}

} // namespace
} // namespace orime
