#include <set>

#include <QFile>

#include <gtest/gtest.h>

#include "app/render/theme.h"
#include "app/scenery/diorama.h"
#include "generator/content/levels.h"
#include "geometry/notation.h"

namespace orime {
namespace {

const Diorama::WonFolds kAllWon(12, Folds());
constexpr QRectF kView(0, 0, 400, 300);
constexpr LevelOrigin kPenguin{Mode::Shape, 4, 0};

void forEachChapter(const std::function<void(Mode, int, const Pack&)>& check) {
    for (const Mode mode : kModes) {
        for (int chapter = 0; chapter < std::ssize(chaptersOf(mode)); ++chapter) {
            SCOPED_TRACE(chaptersOf(mode)[chapter].name);
            check(mode, chapter, chaptersOf(mode)[chapter]);
        }
    }
}

QImage pictureOf(const Figurine& figurine, const Life& life) {
    QImage image(200, 200, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    figurine.paint(painter, QRectF(40, 40, 120, 120), life);
    return image;
}

TEST(Scenery, EveryLevelHasAPlaceOfItsOwnInView) {
    forEachChapter([](Mode mode, int chapter, const Pack& pack) {
        const Diorama diorama(mode, chapter, {});
        ASSERT_EQ(diorama.count(), std::ssize(pack.puzzles));
        std::vector<QRectF> taken;
        for (int index = 0; index < diorama.count(); ++index) {
            const QRectF bounds = diorama.figurine(index).boundsIn(diorama.placeOf(index, kView));
            EXPECT_TRUE(kView.contains(bounds)) << index;
            EXPECT_TRUE(std::ranges::none_of(taken, [&](QRectF other) { return other.intersects(bounds); }))
                << index;
            taken.push_back(bounds);
        }
    });
}

TEST(Scenery, EveryNamedLevelHasAPaintOfItsOwn) {
    std::set<const FigurePaint*> paints;
    forEachChapter([&](Mode mode, int chapter, const Pack& pack) {
        for (int index = 0; index < std::ssize(pack.puzzles); ++index) {
            const Puzzle& level = pack.puzzles[index];
            const FigurePaint* paint = paintOf({mode, chapter, index});
            ASSERT_EQ(paint == nullptr, level.name.empty()) << level.name;
            if (paint != nullptr) {
                EXPECT_TRUE(paints.insert(paint).second) << level.name;
                EXPECT_EQ(paint->back.has_value(), level.goal->figure().facesMatter) << level.name;
                for (const Cutout& mark : paint->marks) {
                    EXPECT_TRUE(mark.colour.isValid() && !mark.path.isEmpty()) << level.name;
                }
            }
        }
    });
    EXPECT_EQ(paints.size(), 326U);
}

TEST(Scenery, EveryLayerIsWholeAndEveryNameTranslated) {
    forEachChapter([](Mode mode, int chapter, const Pack& pack) {
        const Scenery& scenery = sceneryOf(mode, chapter);
        for (const Scenery::Layer& layer : scenery.layers) {
            EXPECT_TRUE(layer.cutout.colour.isValid() && !layer.cutout.path.isEmpty());
            EXPECT_TRUE(layer.level.empty() ||
                        std::ranges::count(pack.puzzles, layer.level, &Puzzle::name) == 1);
        }
        for (const char* path : {ORIME_TRANSLATIONS "/levels_de.ts", ORIME_TRANSLATIONS "/levels_ja.ts"}) {
            QFile file(path);
            ASSERT_TRUE(file.open(QFile::ReadOnly));
            EXPECT_TRUE(file.readAll().contains(("<source>" + scenery.name + "</source>").c_str())) << path;
        }
    });
}

TEST(Scenery, ABodyComesOnlyWithItsHead) {
    const auto woolIn = [](const Diorama::WonFolds& won) {
        return Diorama(Mode::Tone, 3, won, Lighting::Day).picture({400, 300}).pixelColor(142, 186);
    };
    EXPECT_EQ(woolIn(kAllWon), QColor(0xfffaf0));
    EXPECT_NE(woolIn({}), QColor(0xfffaf0));
}

TEST(Scenery, TheBackdropIsDimmedAtDuskAndPlainInHighContrast) {
    const auto skyIn = [](Lighting lighting) {
        return Diorama(Mode::Shape, 4, {}, lighting).picture({400, 300}).pixelColor(60, 10);
    };
    EXPECT_LT(skyIn(Lighting::Dusk).lightness(), skyIn(Lighting::Day).lightness() - 60);
    EXPECT_EQ(skyIn(Lighting::Plain), theme().ground);
}

TEST(Figurine, ThePaintComesInOverTheBarePaper) {
    const Figurine penguin = Figurine::of(kPenguin, {});
    const QPoint tail(85, 150);
    const QColor bare = pictureOf(penguin, {.paint = 0}).pixelColor(tail);
    EXPECT_TRUE(bare == theme().front || bare == theme().back);
    EXPECT_LT(pictureOf(penguin, {}).pixelColor(tail).lightness(), 90);
    EXPECT_NE(pictureOf(penguin, {.paint = 0.5}), pictureOf(penguin, {}));
}

TEST(Figurine, ShowsThePlayersOwnLayers) {
    const LevelOrigin pig{Mode::Shape, 0, 2};
    EXPECT_NE(pictureOf(Figurine::of(pig, parseFolds("W4 N1 N4")), {}), pictureOf(Figurine::of(pig, {}), {}));
}

TEST(Figurine, EveryGaitStaysInReachAndDiesDown) {
    const QRectF bounds(100, 100, 80, 80);
    for (const Gait gait : {Gait::Sway, Gait::Bob, Gait::Hop, Gait::Glide, Gait::Turn}) {
        EXPECT_FALSE(swingOf(gait, bounds, 0.3).isIdentity());
        for (int tenths = 0; tenths < 10 * kSettleSeconds; ++tenths) {
            EXPECT_TRUE(reachOf(bounds).contains(swingOf(gait, bounds, tenths / 10.0).mapRect(bounds)));
        }
        const QPointF late = swingOf(gait, bounds, kSettleSeconds - 0.1).map(bounds.topLeft());
        EXPECT_LT(QLineF(late, bounds.topLeft()).length(), 0.1);
        EXPECT_TRUE(swingOf(gait, bounds, kSettleSeconds).isIdentity());
    }
}

} // namespace
} // namespace orime
