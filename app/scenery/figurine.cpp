#include "app/scenery/figurine.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <QImage>

#include "app/render/figure_painter.h"
#include "app/render/target_painter.h"
#include "app/render/textures.h"
#include "app/render/theme.h"
#include "generator/content/levels.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/seams.h"

namespace orime {
namespace {

constexpr QRgb kCalico = 0xfbf3e2;

QPointF onBoard(Point point) {
    return {point.x, point.y};
}

QPainterPath boardPathOf(const Patch& patch) {
    return QTransform::fromScale(1, -1).map(pathOf(patch, Viewport()));
}

/// Adds the parts of an edge that none of the layers above touches. Layers can only meet at half eighths.
void addSeenParts(QPainterPath& path, Point from, Point to, std::span<const Patch> above) {
    const Point along = to - from;
    const int steps = qRound(2 * std::max(std::abs(along.x), std::abs(along.y)));
    const Point aside = Point{-along.y, along.x} * (0.05 / lengthOf(along));
    bool isDrawing = false;
    for (int step = 0; step < steps; ++step) {
        const auto at = [&](double part) { return from + along * ((step + part) / steps); };
        const bool isSeen = std::ranges::none_of(above, [&](const Patch& layer) {
            return layer.covers(at(0.5) + aside) || layer.covers(at(0.5) - aside);
        });
        if (isSeen && !isDrawing) {
            path.moveTo(onBoard(at(0)));
        }
        if (isSeen) {
            path.lineTo(onBoard(at(1)));
        }
        isDrawing = isSeen;
    }
}

QPainterPath seenEdgesOf(std::span<const Patch> layers) {
    QPainterPath edges;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        for (const auto& [from, to] : sidesOf(layers[index])) {
            addSeenParts(edges, from, to, layers.subspan(index + 1));
        }
    }
    return edges;
}

/// The paint, as far as it has risen over the bare paper.
QBrush washOf(const QColor& bare, const QColor& painted, const QRectF& bounds, double amount) {
    if (amount <= 0 || amount >= 1) {
        return amount <= 0 ? bare : painted;
    }
    const QPointF across = bounds.bottomRight() - bounds.topLeft();
    const QPointF front = bounds.topLeft() + across * (1.3 * amount);
    QLinearGradient wash(front - across * 0.3, front);
    wash.setStops({{0, painted}, {1, bare}});
    return wash;
}

QPen stitchPen(const QColor& thread, double width) {
    QPen pen(thread, width, Qt::CustomDashLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setDashPattern({2.5, 2.5});
    return pen;
}

} // namespace

Figurine::Figurine(const Figure& figure, const FigurePaint* paint) : paint_(paint) {
    if (figure.isGrid()) {
        cells_ = figure;
        outline_.addRect(QRectF(onBoard(figure.bounds().min), onBoard(figure.bounds().max)));
        return;
    }
    const bool isTarget = figure.patches.front().ink == Ink::Target;
    for (const Patch& patch : (isTarget ? figure : figureOf(pictureOf(figure))).patches) {
        if (patch.ink == Ink::Target) {
            outline_.addPath(boardPathOf(patch));
        } else if (patch.ink == Ink::TargetBack) {
            back_.addPath(boardPathOf(patch));
        }
    }
    edges_ = isTarget ? outline_ : seenEdgesOf(withoutSeams(visiblePart(figure)).patches);
}

Figurine Figurine::of(const LevelOrigin& level, const Folds& folds) {
    const Puzzle& puzzle = chaptersOf(level.mode).at(level.chapter).puzzles.at(level.index);
    Figure figure = figureAsFolded(*puzzle.goal, folds);
    if (figure.patches.front().ink == Ink::Target) {
        figure = figureAsFolded(*puzzle.goal, puzzle.solution.value());
    }
    return Figurine(figure, paintOf(level));
}

QPainterPath Figurine::outlineAt(double turn) const {
    if (cells_.patches.empty()) {
        return outline_;
    }
    const QRectF cells = outline_.boundingRect();
    const double side = 1.28 * std::max(cells.width(), cells.height());
    const double across = turn * (side - cells.width()) / 2;
    const double up = turn * (side - cells.height()) / 2;
    QPainterPath backing;
    backing.addRect(cells.adjusted(-across, -up, across, up));
    return backing;
}

QTransform Figurine::fitting(const QRectF& place, double turn) const {
    const QTransform turning = QTransform().rotate(paint_ != nullptr ? paint_->turn * turn : 0);
    const QRectF turned = turning.map(outlineAt(turn)).boundingRect();
    const double scale = std::min(place.width() / turned.width(), place.height() / turned.height());
    return turning * QTransform::fromTranslate(place.center().x(), place.center().y())
                         .scale(scale, -scale)
                         .translate(-turned.center().x(), -turned.center().y());
}

QRectF Figurine::boundsIn(const QRectF& place, double turn) const {
    return fitting(place, turn).map(outlineAt(turn)).boundingRect();
}

QTransform Figurine::swingIn(const QRectF& place, double seconds) const {
    return swingOf(paint_ != nullptr ? paint_->gait : Gait::Bob, boundsIn(place), seconds);
}

void Figurine::paint(QPainter& painter, const QRectF& place, const Life& life, Lighting lighting) const {
    if (place.isEmpty()) {
        return;
    }
    const QTransform toPlace = fitting(place, life.turn) * swingIn(place, life.seconds);
    const QPainterPath shape = toPlace.map(outlineAt(life.turn));
    const QRectF bounds = shape.boundingRect();

    // QPainter clips with hard edges, so the marks are laid atop the paper in a picture of its own.
    const double ratio = painter.device()->devicePixelRatio();
    const QRect pixels = QRectF(bounds.topLeft() * ratio, bounds.size() * ratio).toAlignedRect();
    QImage picture(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    {
        QPainter paper(&picture);
        paper.setRenderHint(QPainter::Antialiasing);
        paper.setTransform(toPlace * QTransform(ratio, 0, 0, ratio, -pixels.x(), -pixels.y()));
        if (cells_.patches.empty()) {
            paintPaper(paper, paint_ != nullptr ? life.paint : 0);
        } else {
            paintPatch(paper, life);
        }
    }
    picture.setDevicePixelRatio(ratio);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (lighting == Lighting::Plain) {
        painter.strokePath(shape, QPen(theme().ink, std::clamp(place.width() / 25, 2.0, 4.0), Qt::SolidLine,
                                       Qt::RoundCap, Qt::RoundJoin));
    } else {
        const double lift = std::max(0.6, 0.17 * std::sqrt(std::max(bounds.width(), bounds.height())));
        paintShadow(painter, shape.translated(0.3 * lift, lift), 1.7 * lift, 0.4, shape);
    }
    if (lighting == Lighting::Dusk) { // else a dark figure would sink into the dimmed backdrop
        painter.strokePath(shape,
                           QPen(withAlpha(Qt::white, 0.3), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.drawImage(QPointF(pixels.topLeft()) / ratio, picture);
    painter.restore();
}

void Figurine::paintPaper(QPainter& painter, double amount) const {
    static const FigurePaint kNone;
    const FigurePaint& coat = paint_ != nullptr ? *paint_ : kNone;
    const QRectF bounds = outline_.boundingRect();
    const double washed = amount / 0.55;
    painter.fillPath(outline_, washOf(theme().front, coat.colour, bounds, washed));
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillPath(back_, washOf(theme().back, coat.back.value_or(coat.colour), bounds, washed));

    // Each mark takes the time of three to fade in, so that they overlap.
    double marked = (amount - 0.35) / 0.65 * static_cast<double>(coat.marks.size() + 2);
    for (const Cutout& mark : coat.marks) {
        if (marked > 0) {
            mark.paint(painter, withAlpha(mark.colour, marked / 3));
        }
        --marked;
    }
    if (!coat.back) {
        painter.fillPath(back_, withAlpha(Qt::black, 0.06 * amount));
    }
    const double size = std::max(bounds.width(), bounds.height());
    for (const auto& [width, depth] : {std::pair(0.022, 0.04), std::pair(0.005, 0.18)}) {
        painter.strokePath(edges_, QPen(withAlpha(Qt::black, depth), width * size));
    }
}

void Figurine::paintPatch(QPainter& painter, const Life& life) const {
    const QRectF backing = outlineAt(life.turn).boundingRect();
    const QColor dye = colourOf(cells_.patches.front().ink);
    painter.fillRect(backing, mixed(kCalico, dye, 0.2));
    for (const Patch& cell : cells_.patches) {
        const QColor colour = colourOf(cell.ink);
        const QPainterPath square = boardPathOf(cell);
        painter.fillPath(square, colour);
        painter.strokePath(square, QPen(withAlpha(Qt::black, 0.2), 0.025));
        painter.fillPath(boardPathOf({.rings = {glyphOn(cell)}}), markOn(colour));
    }
    const double hem = 0.05 * backing.width();
    painter.setPen(stitchPen(withAlpha(dye.darker(130), life.paint * life.turn), hem / 4));
    painter.drawRect(backing.adjusted(hem, hem, -hem, -hem));
}

void Figurine::paintWaiting(QPainter& painter, const QRectF& place, const QColor& ink) const {
    const QTransform toPlace = fitting(place, 1);
    const QPainterPath shape = toPlace.map(outlineAt(1));
    const bool isOnDark = ink.lightnessF() > 0.5F;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape, withAlpha(Qt::white, isOnDark ? 0.17 : 0.45));
    painter.fillPath(toPlace.map(back_), withAlpha(ink, 0.14));
    for (const Patch& cell : cells_.patches) {
        painter.fillPath(toPlace.map(boardPathOf(cell)), withAlpha(colourOf(cell.ink), 0.2));
    }
    const double width = std::clamp(std::max(place.width(), place.height()) / 70, 0.8, 2.0);
    painter.strokePath(shape, stitchPen(withAlpha(ink, 0.8), width));
    painter.restore();
}

} // namespace orime
