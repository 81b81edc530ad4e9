#include <cmath>
#include <numbers>

#include <QPainterPath>

#include "generator/puzzle/random.h"
#include "tests/pictures/pictures.h"

namespace orime::test {
namespace {

/// Draws one shape as somebody might hand it in.
class Draughtsman {
public:
    explicit Draughtsman(int seed) : random_(seed) {}

    QImage picture;
    QPolygonF shape;
    std::string description;

    void draw() {
        const int side = std::array{160, 400, 900, 2400}[random_.below(4)];
        picture = blank({side, static_cast<int>(side * between(0.7, 1.3))}, Qt::transparent);
        description = std::to_string(side) + " pixels";
        QRectF room = picture.rect();
        QColor ground = anyColour();
        const int setting = random_.below(6);
        if (setting > 0) {
            paintGround(room, ground);
        }
        if (setting == 1) {
            room = paintFrame(room, unlike(ground));
        } else if (setting == 2) {
            ground = unlike(ground);
            room = paintPaper(room, ground);
        }
        const double size = between(0.55, 0.9) * std::min(room.width(), room.height());
        shape = placed(anyShape(), {room.x() + between(0.2, 0.8) * (room.width() - size),
                                    room.y() + between(0.2, 0.8) * (room.height() - size), size, size});
        paintShape(unlike(ground));
    }

private:
    double between(double least, double most) { return least + (most - least) * random_.below(1000) / 999; }
    QColor anyColour() { return {30 + random_.below(226), 30 + random_.below(226), 30 + random_.below(226)}; }

    QColor unlike(const QColor& other) {
        for (;;) {
            const QColor colour = anyColour();
            if (std::max({std::abs(colour.red() - other.red()), std::abs(colour.green() - other.green()),
                          std::abs(colour.blue() - other.blue())}) >= 100) {
                return colour;
            }
        }
    }

    QPolygonF anyShape() {
        if (random_.below(4) == 0) {
            return kHouse;
        }
        const int corners = 5 + random_.below(8);
        QPolygonF star;
        for (int i = 0; i < corners; ++i) {
            const double angle = 2 * std::numbers::pi * (i + between(0, 0.4)) / corners;
            star << QPointF(0.5, 0.5) + QPointF(std::cos(angle), std::sin(angle)) * between(0.27, 0.5);
        }
        return star;
    }

    void paintGround(const QRectF& room, const QColor& colour) {
        const QColor shade = colour.darker(100 + 12 * random_.below(3));
        QLinearGradient slope(room.topLeft(), room.bottomRight());
        QRadialGradient lamp(room.center(), room.width());
        QGradient& gradient = random_.below(2) == 0 ? static_cast<QGradient&>(slope) : lamp;
        gradient.setStops({{0, colour}, {1, shade}});
        fill(picture, room, gradient);
        description += shade == colour ? ", plain" : ", shaded";
    }

    QRectF paintFrame(const QRectF& room, const QColor& colour) {
        const double width = std::max(1.0, between(0, 0.04) * room.width());
        const double inset = width / 2 + 0.03 * room.width() * random_.below(2);
        QPainter painter(&picture);
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(room.adjusted(inset, inset, -inset, -inset));
        description += ", framed";
        return room.adjusted(0.12 * room.width(), 0.12 * room.width(), -0.12 * room.width(),
                             -0.12 * room.width());
    }

    QRectF paintPaper(const QRectF& room, const QColor& colour) {
        const auto near = [&](double x, double y) {
            return QPointF((x + between(-0.04, 0.04)) * room.width(),
                           (y + between(-0.04, 0.04)) * room.height());
        };
        fill(picture, QPolygonF({near(0.1, 0.1), near(0.9, 0.1), near(0.9, 0.9), near(0.1, 0.9)}), colour);
        description += ", on paper";
        return {0.18 * room.width(), 0.18 * room.height(), 0.64 * room.width(), 0.64 * room.height()};
    }

    void paintShape(const QColor& ink) {
        const int style = random_.below(3);
        const QRectF box = shape.boundingRect();
        if (style == 0) {
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(ink, std::max(1.5, between(0, 0.008) * box.width())));
            painter.drawPolygon(shape);
            // The figure reaches to the line's outer edge.
            QPainterPath path;
            path.addPolygon(shape);
            path.closeSubpath();
            shape = (path | QPainterPathStroker(painter.pen()).createStroke(path)).toFillPolygon();
        } else {
            fill(picture, shape, ink);
        }
        if (style == 2) {
            fill(picture, QRectF(box.center() - QPointF(0.07, 0.07) * box.width(), box.size() / 7),
                 Qt::black);
        }
        description += std::array{", a line", ", filled", ", with a dark part"}[style];
    }

    Random random_;
};

TEST_F(Pictures, ShapesInManyColoursStrokesShadesFramesAndSizesComeBack) {
    for (int seed = 0; seed < 60; ++seed) {
        Draughtsman drawn(seed);
        drawn.draw();
        const bool isJpeg = seed % 2 == 1 && drawn.picture.pixelColor(1, 1).alpha() == 255;
        const Trace trace = Trace::ofFile(save(isJpeg ? "a.jpg" : "a.png", drawn.picture, 85));
        EXPECT_GT(agreementOf(pixelsOf(trace, drawn.picture.size()), drawn.shape), 0.9)
            << "seed " << seed << ": " << drawn.description << (isJpeg ? ", as a JPEG" : "");
    }
}

TEST_F(Pictures, ALineWithAGapInGrainyLightStillEncloses) {
    QImage picture = blank({800, 800}, QColor(200, 195, 180));
    QPolygonF line = placed(kHouse, {150, 150, 500, 500});
    line << line.front() + QPointF(20, 0);
    QPainter painter(&picture);
    painter.setPen(QPen(QColor(90, 90, 90), 3));
    painter.drawPolyline(line);
    painter.end();
    Random random(1);
    for (int i = 0; i < 800 * 800; ++i) {
        picture.setPixel(i % 800, i / 800, picture.pixel(i % 800, i / 800) + 0x010101 * random.below(24));
    }
    EXPECT_GT(agreementWithHouse(Trace(picture)), 0.97);
}

TEST_F(Pictures, AFigureThatFillsItsPictureIsNotTakenForTheGround) {
    QImage picture = blank({300, 300});
    fill(picture, placed(kHouse, picture.rect()), Qt::darkBlue);
    EXPECT_GT(agreementWithHouse(Trace(picture)), 0.97);
}

TEST_F(Pictures, APlainRectangleIsAFigureAndNoFrame) {
    QImage picture = blank({300, 300});
    const QRectF door(70, 20, 160, 260);
    fill(picture, door, Qt::darkGreen);
    fill(picture, QRectF(200, 150, 12, 12), Qt::yellow);
    EXPECT_GT(agreementOf(pixelsOf(Trace(picture), picture.size()), door), 0.97);
}

TEST_F(Pictures, NearPiecesAreJoinedAndEachCanBeAddedOrRemoved) {
    QImage picture = blank({600, 600});
    const QPolygonF house = placed(kHouse, {50, 50, 400, 400});
    const QRectF note(540, 560, 40, 20);
    fill(picture, house, Qt::black);
    fill(picture, QRectF(0, 250, 600, 16), Qt::white);
    fill(picture, note, Qt::black);
    const Trace trace(picture);
    const auto boxOf = [&](const Trace& some) { return pixelsOf(some, picture.size()).boundingRect(); };
    const auto pieceAt = [&](QPointF pixel) {
        const Box place = trace.place();
        return trace.pieceNear(
            {place.min.x + pixel.x() / 600 * place.width(), place.max.y - pixel.y() / 600 * place.height()},
            0.1);
    };
    ASSERT_EQ(trace.pieceCount(), 3U);
    EXPECT_GT(agreementOf(pixelsOf(trace, picture.size()), house), 0.97);
    EXPECT_EQ(pieceAt({550, 100}), std::nullopt);

    EXPECT_NEAR(boxOf(trace.toggled(pieceAt(note.center()).value()).value()).right(), note.right(), 5);
    const Trace roof = trace.toggled(pieceAt({250, 400}).value()).value();
    EXPECT_NEAR(boxOf(roof).bottom(), 250, 2);
    EXPECT_EQ(roof.place(), trace.place());
    EXPECT_FALSE(roof.toggled(pieceAt({250, 200}).value()));
    EXPECT_EQ(roof.toggled(pieceAt({250, 400}).value()).value().outline(), trace.outline());
}

TEST_F(Pictures, AFrameIsAPieceThatCanBeAdded) {
    const Trace trace = Trace::ofFile(givenPicture("framed-house.png"));
    const Trace framed = trace.toggled(trace.pieceNear({0.5, 7.5}, 0.1).value()).value();
    EXPECT_NEAR(signedAreaOf(framed.outline().corners()), 64, 1);
}

} // namespace
} // namespace orime::test
