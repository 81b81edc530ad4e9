#include "app/scenery/diorama.h"

#include <algorithm>
#include <array>
#include <set>

#include "app/render/theme.h"
#include "generator/content/levels.h"

namespace orime {
namespace {

QTransform sceneTo(const QRectF& rect) {
    const QRectF frame = Diorama::frameIn(rect);
    const double scale = frame.width() / Scenery::kFrame.width();
    return {scale, 0, 0, -scale, frame.left(), frame.bottom()};
}

/// A few faint copies pass for a blur, at a small part of its cost. They are too faint to need smooth edges.
void paintLayerShadow(QPainter& painter, const Cutout& layer) {
    constexpr std::array<QPointF, 3> kOffsets{{{-0.03, 0.22}, {0.12, -0.2}, {0.22, -0.42}}};
    const QColor shade(0x1a1020);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (layer.lineWidth > 0) {
        painter.translate(kOffsets[1]);
        layer.paint(painter, withAlpha(shade, 0.13));
    } else {
        for (const QPointF offset : kOffsets) {
            // Filled even-odd, this is only the rim. The layer would hide the rest.
            QPainterPath rim;
            rim.addPath(layer.path);
            rim.addPath(layer.path.translated(offset));
            painter.fillPath(rim, withAlpha(shade, 0.065));
        }
    }
    painter.restore();
}

} // namespace

Diorama::Diorama(Mode mode, int chapter, const WonFolds& won, Lighting lighting)
    : scenery_(&sceneryOf(mode, chapter)), lighting_(lighting) {
    const std::vector<Puzzle>& levels = chaptersOf(mode).at(chapter).puzzles;
    const std::vector<QRectF> spots = spotsOf(mode, chapter);
    std::set<std::string> standing;
    for (int index = 0; index < std::ssize(levels); ++index) {
        const LevelOrigin level{mode, chapter, index};
        if (const std::optional<Folds> folds = index < std::ssize(won) ? won[index] : std::nullopt) {
            figures_.push_back({Figurine::of(level, *folds), spots[index], true});
            standing.insert(levels[index].name);
        } else {
            figures_.push_back({Figurine(levels[index].goal->figure(), paintOf(level)), spots[index], false});
        }
    }
    for (const Scenery::Layer& layer : scenery_->layers) {
        if (lighting != Lighting::Plain && (layer.level.empty() || standing.contains(layer.level))) {
            layers_.push_back(&layer);
        }
    }
    for (Standing& figure : figures_) {
        figure.ink = figure.isWon ? QColor() : inkAt(figure.spot.center());
    }
    titleInk_ = inkAt({15, 69});
}

std::optional<Diorama> Diorama::withoutProps() const {
    Diorama bare = *this;
    const auto isProp = [](const Scenery::Layer* layer) { return !layer->level.empty(); };
    return std::erase_if(bare.layers_, isProp) > 0 ? std::optional(std::move(bare)) : std::nullopt;
}

QRectF Diorama::frameIn(const QRectF& rect) {
    const QSizeF fitted = Scenery::kFrame.size().scaled(rect.size(), Qt::KeepAspectRatio);
    // In a mere strip the layers would run out, so there the frame is cropped instead.
    const double least =
        std::max(rect.width() / Scenery::kExtent.width(), rect.height() / Scenery::kExtent.height());
    QRectF frame({}, fitted.expandedTo(Scenery::kFrame.size() * least));
    frame.moveCenter(rect.center());
    return frame;
}

QRectF Diorama::placeOf(int index, const QRectF& rect) const {
    return sceneTo(rect).mapRect(figures_.at(index).spot);
}

QColor Diorama::inkAt(QPointF point) const {
    if (lighting_ == Lighting::Plain) {
        return theme().ink;
    }
    QColor ground = scenery_->sky;
    for (const Scenery::Layer* layer : layers_) {
        if (layer->cutout.lineWidth == 0 && layer->cutout.path.contains(point)) {
            ground = layer->cutout.colour;
        }
    }
    ground = litBy(lighting_, ground);
    const QColor dark(0x221e1b);
    const QColor light(0xfffcf5);
    return contrastOf(dark, ground) > contrastOf(light, ground) ? dark : light;
}

void Diorama::paintBackdrop(QPainter& painter, const QRectF& rect, const QRectF& whole, Detail detail) const {
    constexpr double kLeastWidthForShadows = 300;
    const bool hasShadows = detail == Detail::Fine && frameIn(rect).width() >= kLeastWidthForShadows;
    painter.save();
    painter.setClipRect(whole, Qt::IntersectClip);
    painter.fillRect(whole, litBy(lighting_, scenery_->sky));
    painter.setRenderHint(QPainter::Antialiasing, detail == Detail::Fine);
    painter.setTransform(sceneTo(rect), true);
    for (const Scenery::Layer* layer : layers_) {
        if (hasShadows && !layer->isFlat) {
            paintLayerShadow(painter, layer->cutout);
        }
        const bool staysBright = layer->glows || !layer->level.empty(); // a body is lit as its head is
        layer->cutout.paint(painter, litBy(staysBright ? Lighting::Day : lighting_, layer->cutout.colour));
    }
    painter.restore();
}

void Diorama::paintFigure(QPainter& painter, int index, const QRectF& rect, const Life& life) const {
    const Standing& figure = figures_.at(index);
    if (figure.isWon) {
        figure.figurine.paint(painter, placeOf(index, rect), life, lighting_);
    } else {
        figure.figurine.paintWaiting(painter, placeOf(index, rect), figure.ink);
    }
}

void Diorama::paint(QPainter& painter, const QRectF& rect) const {
    paintBackdrop(painter, rect);
    for (int index = 0; index < count(); ++index) {
        paintFigure(painter, index, rect);
    }
}

QImage Diorama::picture(QSize size, double pixelRatio) const {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    paint(painter, QRectF({}, image.deviceIndependentSize()));
    return image;
}

} // namespace orime
