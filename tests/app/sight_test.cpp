#include <set>

#include <QAccessible>
#include <QBitmap>
#include <QScrollBar>
#include <QTest>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "app/player/records/daily.h"
#include "app/render/figure_painter.h"
#include "app/ui/board/marks.h"
#include "app/ui/common/controls/scroller.h"
#include "app/ui/screens/home/chapter_panel.h"
#include "app/ui/screens/home/home_screen.h"
#include "app/ui/screens/home/today_card.h"
#include "app/ui/screens/settings/settings_screen.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Game;

constexpr int kReducedMotion = 1;
constexpr int kAlways = 1;

/// What is drawn in that box of the board, in grey and in the screen's own pixels.
QImage greyPictureOf(Game& game, const Box& box) {
    const QRect place = game.board().scene().view.toScreen(box).toRect();
    return game.board().grab(place).toImage().convertToFormat(QImage::Format_Grayscale8);
}

/// The share of a picture's rows that hold a mark well apart from the row's own ground.
double markedRows(const QImage& grey) {
    int marked = 0;
    for (int y = 0; y < grey.height(); ++y) {
        const auto [darkest, lightest] =
            std::minmax_element(grey.constScanLine(y), grey.constScanLine(y) + grey.width());
        marked += *lightest - *darkest > 40 ? 1 : 0;
    }
    return static_cast<double>(marked) / grey.height();
}

TEST(Sight, MissingAndExcessPaperDifferByPatternInGrey) {
    for (const int scheme : {1, 2}) {
        Game game;
        game.window().preferences().choose(Preferences::kTheme, scheme);
        game.window().preferences().choose(Preferences::kPatterns, kAlways);
        game.play("E6");
        const double excess = markedRows(greyPictureOf(game, {{1, 1}, {5, 7}}));
        const double right = markedRows(greyPictureOf(game, {{6.3, 1}, {7.7, 7}}));
        const double missing = markedRows(greyPictureOf(game, {{8.6, 1}, {11.6, 7}}));
        EXPECT_EQ(right, 0);
        EXPECT_THAT(excess, testing::AllOf(testing::Gt(0.1), testing::Lt(0.6))); // dots leave rows bare
        EXPECT_EQ(missing, 1);                                                   // lines cross every row
    }
}

TEST(Sight, TheWrongFaceHasAPatternOfItsOwnInGrey) {
    for (const int scheme : {1, 2}) {
        Game game;
        game.window().preferences().choose(Preferences::kTheme, scheme);
        game.window().preferences().choose(Preferences::kPatterns, kAlways);
        game.play("S7b W5");
        // Each row that a mark crosses lies in one run, and a cross is taller than a dot.
        const auto tallestMark = [&](const Box& box) {
            const QImage grey = greyPictureOf(game, box);
            int tallest = 0;
            for (int y = 0, run = 0; y < grey.height(); ++y) {
                run = markedRows(grey.copy(0, y, grey.width(), 1)) > 0 ? run + 1 : 0;
                tallest = std::max(tallest, run);
            }
            return tallest;
        };
        EXPECT_EQ(tallestMark({{0.3, 1}, {1.7, 5}}), 0);
        EXPECT_THAT(tallestMark({{5.3, 1}, {7.7, 5}}), testing::AllOf(testing::Ge(1), testing::Le(4)));
        EXPECT_THAT(tallestMark({{2.3, 1}, {4.7, 5}}), testing::AllOf(testing::Ge(7), testing::Le(12)));
    }
}

TEST(Sight, WithAGhostTheDotsMarkOnlyThePaperOutsideIt) {
    Game game;
    game.window().preferences().choose(Preferences::kMotion, kReducedMotion);
    game.window().preferences().choose(Preferences::kPatterns, kAlways);
    game.play("W4 S4");
    const Box inGhostAlone{{1, 5}, {3, 7}};
    EXPECT_GT(markedRows(greyPictureOf(game, inGhostAlone)), 0.1);
    game.session().pencil().pick({Direction::S, 4});
    EXPECT_EQ(markedRows(greyPictureOf(game, inGhostAlone)), 0);
    EXPECT_GT(markedRows(greyPictureOf(game, {{5, 5}, {7, 7}})), 0.1);
}

TEST(Sight, InTheLeastWindowAColourTargetIsLargeAndNothingScrolls) {
    Game game;
    for (const Mode mode : kModes) {
        game.router().play(requestFor(DailyOrigin{mode, parseDate("2026-12-06")}));
        Game::settle();
        for (const Scroller* scroller : game.screen().findChildren<Scroller*>()) {
            EXPECT_EQ(scroller->verticalScrollBar()->maximum(), 0);
        }
    }
    game.router().play(requestFor(DailyOrigin{Mode::Colour, parseDate("2026-12-06")}));
    Game::settle();
    EXPECT_GE(game.named("Target").height(), 180);
}

TEST(Sight, OnTheSmallestBoardAnArrowShrinksWithThePaper) {
    Game game;
    game.play("N6");
    game.board().setFixedSize(game.board().minimumSize());
    Game::settle();
    const Scene& scene = game.board().scene();
    QImage picture(game.board().size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintArrow(painter, scene, Flap(scene.paper, parseFolds("E4").front()));
    painter.end();
    const int length = QRegion(QBitmap::fromImage(picture.createAlphaMask())).boundingRect().width();
    // It spans 3.6 eighths, and its rim 3 pixels more at each end.
    EXPECT_LT(scene.view.scale, 16);
    EXPECT_NEAR(length, 3.6 * scene.view.scale + 6, 2);
}

TEST(Sight, EachColourHasItsOwnGlyph) {
    std::set<std::string> glyphs;
    for (char colour = 'A'; colour <= 'H'; ++colour) {
        QImage cell(48, 48, QImage::Format_RGB32);
        QPainter painter(&cell);
        paintFigure(painter, {{{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}, dyeOf(colour), {}}}}, {48, {0, 48}}, {});
        painter.end();
        std::string mask;
        for (int pixel = 0; pixel < 48 * 48; ++pixel) {
            mask += cell.pixelColor(pixel % 48, pixel / 48) == markOn(colourOf(dyeOf(colour))) ? '#' : ' ';
        }
        EXPECT_GT(std::ranges::count(mask, '#'), 40) << colour;
        glyphs.insert(mask);
    }
    EXPECT_EQ(glyphs.size(), 8U);
}

// CMake runs this again at scales 1.25, 1.5 and 2.
TEST(Sight, TheBoardIsSharpAndIsHitWhereItIsDrawn) {
    Game game;
    game.play("W4");
    const double ratio = game.window().devicePixelRatio();
    ASSERT_EQ(ratio, qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());

    // Across the target's outline: no more than one of the screen's own pixels lies between ink and not.
    const QImage picture = game.window().grab().toImage();
    const QPoint onOutline = game.pixelOf({0, 4.5}) * ratio;
    int inked = 0;
    for (int x = -8; x <= 8; ++x) {
        inked += picture.pixelColor(onOutline + QPoint(x, 0)) == theme().ink ? 1 : 0;
    }
    EXPECT_GE(inked, static_cast<int>(2 * ratio) - 1);

    // The grain is drawn for each of the screen's pixels, and not stretched from fewer.
    const QImage grain = greyPictureOf(game, {{1, 1}, {3, 3}});
    for (int y = 1; y < grain.height(); ++y) {
        EXPECT_NE(grain.copy(0, y, grain.width(), 1), grain.copy(0, y - 1, grain.width(), 1));
    }

    const QPoint edge = game.pixelOf({8, 4.5});
    for (const int outwards : {-3, 3}) {
        const QColor drawn = picture.pixelColor((edge + QPoint(outwards, 0)) * ratio);
        game.move(edge + QPoint(qRound(kPointerReach) + outwards, 0));
        EXPECT_EQ(drawn.red() - drawn.blue() > 40, outwards < 0);
        EXPECT_EQ(game.board().cursor().shape(), outwards < 0 ? Qt::OpenHandCursor : Qt::CrossCursor);
    }
}

/// Each control has a name and a role, is large enough for a finger, and has the room that it asks for.
void expectUsable(Game& game) {
    Game::settle();
    for (QWidget* widget : game.window().findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(widget);
        SCOPED_TRACE(widget->metaObject()->className() + (" " + seen->text(QAccessible::Name).toStdString()));
        if (const auto* scroller = qobject_cast<Scroller*>(widget)) {
            EXPECT_EQ(scroller->horizontalScrollBar()->maximum(), 0);
        } else if (widget->layout() != nullptr) {
            EXPECT_GE(widget->width(), widget->layout()->minimumSize().width());
            EXPECT_GE(widget->height(), widget->layout()->minimumSize().height());
        }
        if (qobject_cast<QAbstractButton*>(widget) != nullptr || qobject_cast<Board*>(widget) != nullptr) {
            EXPECT_FALSE(seen->text(QAccessible::Name).isEmpty());
            EXPECT_NE(seen->role(), QAccessible::Client);
            EXPECT_GE(std::min(widget->width(), widget->height()), 44);
        }
    }
}

class EveryScreen : public testing::TestWithParam<std::tuple<int, QSize>> {};

TEST_P(EveryScreen, FitsAndCanBeUsed) {
    const auto [language, size] = GetParam();
    Game game;
    game.window().preferences().choose(Preferences::kLanguage, language);
    game.window().resize(size);
    expectUsable(game);

    game.router().play(requestFor(DailyOrigin{Mode::Shape, parseDate("2026-12-06")}));
    game.session().pencil().pick(game.session().puzzle().solution->back());
    game.session().ask(Aid::LastFold);
    ASSERT_TRUE(test::waitUntil([&] { return game.session().lastFold().has_value(); }));
    game.key(Qt::Key_H);
    expectUsable(game);
    game.key(Qt::Key_Escape);
    for (const Fold fold : Folds(*game.session().puzzle().solution)) {
        expectUsable(game);
        game.session().fold(fold);
    }
    expectUsable(game);
    game.key(Qt::Key_F1);
    expectUsable(game);
    game.key(Qt::Key_Escape);

    game.goHome();
    expectUsable(game);
    game.clickButton(TodayCard::tr("Earlier days ›"));
    expectUsable(game);
    game.back();
    game.clickButton(ChapterPanel::tr("All chapters"));
    expectUsable(game);
    game.back();
    for (const char* place : {"Online", "Studio", "Progress"}) {
        SCOPED_TRACE(place);
        game.clickButton(Router::tr(place));
        expectUsable(game);
    }
    game.router().showPlayers();
    expectUsable(game);
    game.key(Qt::Key_Escape);
    game.clickButton(HomeScreen::tr("Settings"));
    expectUsable(game);
    game.button(SettingsScreen::tr("About Orime")).click();
    expectUsable(game);
    EXPECT_EQ(game.window().size(), size);
}

// The least size, a 1366 x 768 laptop at 125% less its bars, a tall window, and 4K.
INSTANTIATE_TEST_SUITE_P(
    InEachLanguage, EveryScreen,
    testing::Combine(testing::Values(1, 2, 3),
                     testing::Values(QSize(800, 560), QSize(1092, 560), QSize(800, 1200), QSize(3840, 2160))),
    [](const auto& test) {
        const QSize size = std::get<QSize>(test.param);
        return QString("%1_%2x%3")
            .arg(QStringList{"English", "German", "Japanese"}[std::get<int>(test.param) - 1])
            .arg(size.width())
            .arg(size.height())
            .toStdString();
    });

TEST(Sight, WithReducedMotionNothingMoves) {
    for (const int motion : {0, kReducedMotion}) {
        Game game;
        game.window().preferences().choose(Preferences::kMotion, motion);
        const auto moves = [&] {
            Game::settle();
            const QImage before = game.window().grab().toImage();
            QTest::qWait(motion == kReducedMotion ? 120 : 0);
            const auto differs = [&] { return game.window().grab().toImage() != before; };
            return motion == kReducedMotion ? differs() : test::waitUntil(differs);
        };
        game.router().play(requestFor(LevelOrigin{}));
        EXPECT_EQ(moves(), motion != kReducedMotion) << "the ghost hand";
        game.session().fold({Direction::E, 6});
        EXPECT_EQ(moves(), motion != kReducedMotion) << "a fold and the view";
        game.session().undo();
        EXPECT_EQ(moves(), motion != kReducedMotion) << "an undo";
        game.session().fold({Direction::W, 4});
        EXPECT_EQ(moves(), motion != kReducedMotion) << "the win";
    }
}

} // namespace
} // namespace orime
