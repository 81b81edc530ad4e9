// How the board looks, and how little of it a frame repaints.

#include <algorithm>
#include <cmath>

#include <QBackingStore>
#include <QDebug>
#include <QElapsedTimer>
#include <QPaintEvent>

#include <gmock/gmock.h>

#include "app/render/theme.h"
#include "app/ui/screens/help/help_picture.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Game;

class BoardLook : public testing::Test {
protected:
    BoardLook() { choose(Preferences::kMotion, "reduced"); }

    void choose(const Preferences::Setting& setting, const char* word) {
        game.window().preferences().choose(setting, static_cast<int>(setting.words.indexOf(word)));
    }
    void play(const std::string& puzzle) {
        game.play(puzzle);
        Game::settle();
    }
    QImage pictureOf(const Box& box) {
        return game.board().grab(game.board().scene().view.toScreen(box).toRect()).toImage();
    }
    QColor colourAt(Point point) {
        const QImage few = pictureOf(Box{point, point}.padded(0.03));
        return few.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    }
    /// From the darkest pixel to the lightest.
    int spreadIn(const Box& box) {
        const QImage grey = pictureOf(box).convertToFormat(QImage::Format_Grayscale8);
        std::vector<uchar> pixels;
        for (int y = 0; y < grey.height(); ++y) {
            pixels.insert(pixels.end(), grey.constScanLine(y), grey.constScanLine(y) + grey.width());
        }
        return std::ranges::max(pixels) - std::ranges::min(pixels);
    }

    Game game;
};

TEST_F(BoardLook, MissingRightAndExcessPaperDifferByLightnessAlone) {
    for (const char* scheme : {"light", "dark"}) {
        choose(Preferences::kTheme, scheme);
        play("E6");
        const Point excess{4.5, 4.5};
        const Point right{7.5, 4.5};
        const Point missing{9.5, 4.5};
        EXPECT_LT(qGray(colourAt(excess).rgb()), qGray(colourAt(right).rgb()) - 15) << scheme;
        EXPECT_GT(contrastOf(colourAt(missing), colourAt(right)), 2.5) << scheme;
        EXPECT_GT(contrastOf(colourAt(missing), theme().ground), 1.15) << scheme;
        for (const Point place : {excess, right, missing}) {
            EXPECT_LT(spreadIn(Box{place, place}.padded(0.35)), 30) << scheme;
        }
        EXPECT_EQ(game.board().grab().toImage().pixelColor(0, 40), theme().ground) << "a frame";
    }
}

TEST_F(BoardLook, ThePatternsComeWithHighContrastOrWithTheirSetting) {
    play("E6");
    const auto hasDots = [&] { return spreadIn({{4.15, 4.15}, {4.85, 4.85}}) > 40; };
    EXPECT_FALSE(hasDots());
    choose(Preferences::kTheme, "contrast");
    EXPECT_TRUE(hasDots());
    choose(Preferences::kTheme, "light");
    EXPECT_FALSE(hasDots());
    choose(Preferences::kPatterns, "always");
    EXPECT_TRUE(hasDots());
}

TEST_F(BoardLook, ATargetsTonesShowThroughThePaperThatCoversIt) {
    play("S7b W5"); // the back is wanted from 2 to 5 across, and the front left of that
    const auto showsBack = [&](Point point) {
        return contrastOf(colourAt(point), theme().back) < contrastOf(colourAt(point), theme().front);
    };
    EXPECT_TRUE(showsBack({2.08, 3.5}));
    EXPECT_FALSE(showsBack({1.92, 3.5}));
    EXPECT_FALSE(showsBack({3.5, 3.5})) << "the face that shows is still plain to see";
    EXPECT_GT(contrastOf(colourAt({3.5, 3.5}), colourAt({1.5, 3.5})), 1.25);
}

TEST_F(BoardLook, LinesAreNumberedOnlyForKeysAndHints) {
    play("W4 S4");
    const auto isNumbered = [&] { return spreadIn({{-0.6, 5.8}, {-0.15, 6.2}}) > 60; };
    EXPECT_FALSE(isNumbered());
    game.key(Qt::Key_Left);
    EXPECT_TRUE(isNumbered());
    game.key(Qt::Key_Escape);
    EXPECT_FALSE(isNumbered());
    game.board().setHint(Fold{Direction::W, 4});
    EXPECT_TRUE(isNumbered());
}

TEST_F(BoardLook, ThePaperFillsTheBoardAndTheViewMovesOnlyWhenItMust) {
    game.window().resize(1600, 700);
    play("W4 S4");
    const Scene& scene = game.board().scene();
    const Viewport first = scene.view;
    EXPECT_GT(kSquareSize * first.scale, 0.82 * scene.area.height());

    game.session().fold({Direction::E, 6}); // beyond the sheet, where the desk has room
    EXPECT_EQ(scene.view, first);
    game.session().fold({Direction::N, 6}); // and where it has none
    const Viewport wider = scene.view;
    EXPECT_NE(wider, first);
    EXPECT_TRUE(scene.area.contains(wider.toScreen(scene.paper.bounds())));
    game.session().undo();
    EXPECT_EQ(scene.view, wider);
}

TEST_F(BoardLook, TheHelpShowsFivePicturesWithTheKeysBehindThem) {
    const auto pictures = [&] {
        return std::ranges::count_if(game.window().findChildren<HelpPicture*>(), &QWidget::isVisible);
    };
    game.key(Qt::Key_F1);
    EXPECT_THAT(game.texts(), testing::Not(testing::HasSubstr("F11")));
    EXPECT_EQ(pictures(), 5);
    game.clickButton("Keys and more");
    EXPECT_THAT(game.texts(), testing::HasSubstr("F11"));
    EXPECT_EQ(pictures(), 0);
    game.clickButton("Pictures");
    EXPECT_EQ(pictures(), 5);
}

std::string differenceOf(const QImage& first, const QImage& second) {
    QRect place;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            place |= first.pixel(x, y) != second.pixel(x, y) ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return QDebug::toString(place).toStdString();
}

/// Notes which part of a widget is painted.
class PaintWatch : public QObject {
public:
    QRegion take() { return std::exchange(painted_, {}); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            painted_ += static_cast<QPaintEvent*>(event)->region();
        }
        return false;
    }

private:
    QRegion painted_;
};

// CMake runs these again at scales 1.25, 1.5 and 2.
class Repaint : public BoardLook {
protected:
    /// What the window has on the screen. A grab would paint it afresh.
    QImage shown() { return static_cast<QImage*>(game.window().backingStore()->paintDevice())->copy(); }

    /// Whether only a part of the board has been repainted. If so, all of it must give the same pixels.
    bool checkFrame() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        const QRegion painted = watch.take();
        const QImage before = shown();
        game.board().repaint();
        watch.take();
        ++frames;
        EXPECT_TRUE(shown() == before) << "frame " << frames << " differs " << differenceOf(before, shown());
        return !painted.isEmpty() && painted != game.board().rect();
    }

    /// Pulls round in a spiral, and counts the frames that were partial.
    int pullRound(Point grip) {
        Game::settle();
        game.press(game.pixelOf(grip));
        int partial = 0;
        for (int step = 0; step < 40; ++step) {
            const double angle = 0.5 * step;
            game.move(game.pixelOf(grip + Point{std::cos(angle), std::sin(angle)} * (0.3 + 0.08 * step)));
            Game::settle();
            partial += checkFrame() ? 1 : 0;
        }
        game.key(Qt::Key_Escape);
        game.release(game.pixelOf(grip));
        Game::settle();
        checkFrame();
        return partial;
    }

    PaintWatch watch;
    int frames = 0;
};

TEST_F(Repaint, OfAPullLeavesTheSamePixelsAsAWholeOne) {
    play("SW9 W3 N3");
    game.board().installEventFilter(&watch);
    EXPECT_GT(pullRound({4.3, 4.2}), 20);
    game.session().fold({Direction::SW, 13});
    game.board().setHint(Fold{Direction::W, 6});
    EXPECT_GT(pullRound({4.3, 4.2}), 20);
}

TEST_F(Repaint, OfAPullBehindDoesToo) {
    choose(Preferences::kTheme, "dark");
    play("SW11 E2 N1b");
    game.board().installEventFilter(&watch);
    game.board().setSide(FoldSide::Behind);
    EXPECT_GT(pullRound({4.3, 4.2}), 20);
}

TEST_F(Repaint, OfAPullOfColoursDoesToo) {
    game.router().play({parsePuzzle(R"({"mode": "colour", "target": ["A"], "par": 6, "sheet": [
        "ABCDEFGH", "BCDEFGHA", "CDEFGHAB", "DEFGHABC", "EFGHABCD", "FGHABCDE", "GHABCDEF", "HABCDEFG"]})"),
                        SharedOrigin{}});
    game.board().installEventFilter(&watch);
    EXPECT_GT(pullRound({4.4, 4.4}), 8);
}

TEST_F(Repaint, OfAFoldOnItsWayAndOfTheHandDoesToo) {
    choose(Preferences::kMotion, "full");
    play("W4 S4");
    game.board().installEventFilter(&watch);
    // A motion may end before a loaded machine has shown a frame of it, so it is run until some were seen.
    const auto seesPartialFrames = [&](const std::function<void()>& start) {
        QElapsedTimer sinceStart;
        int partial = 0;
        return test::waitUntil([&] {
            partial += checkFrame() ? 1 : 0;
            if (!sinceStart.isValid() || sinceStart.hasExpired(1000)) {
                sinceStart.start();
                start();
                Game::settle();
                checkFrame();
            }
            return partial >= 12;
        });
    };
    const Fold fold{Direction::SW, 10};
    EXPECT_TRUE(seesPartialFrames([&] { game.board().setLesson(fold); }));
    const PositionPtr flat = game.board().scene().position;
    EXPECT_TRUE(seesPartialFrames([&] { game.board().showUnfolded(flat, fold); }));
}

TEST_F(Repaint, IsNotNeededWhileTheCreaseStays) {
    play("W4 S4");
    game.board().installEventFilter(&watch);
    game.press(game.pixelOf({7, 4}));
    game.move(game.pixelOf({3, 4}));
    Game::settle();
    watch.take();
    game.move(game.pixelOf({3.2, 4.1}));
    Game::settle();
    EXPECT_TRUE(watch.take().isEmpty());
}

} // namespace
} // namespace orime
