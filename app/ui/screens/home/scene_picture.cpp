#include "app/ui/screens/home/scene_picture.h"

#include <thread>

#include "app/render/theme.h"

namespace orime {

ScenePicture::ScenePicture(const Diorama& diorama, QSize size, const QRectF& stage, double pixelRatio,
                           Diorama::Detail detail)
    : diorama_(diorama), stage_(stage), backdrop_(size * pixelRatio, QImage::Format_RGB32) {
    backdrop_.setDevicePixelRatio(pixelRatio);
    const std::jthread drawingBackdrop([this, detail] { drawBackdrop(detail); }); // half of the work
    for (int index = 0; index < diorama.count(); ++index) {
        sprites_.push_back(spriteOf(index));
    }
}

void ScenePicture::drawBackdrop(Diorama::Detail detail) {
    const QRectF whole({}, backdrop_.deviceIndependentSize());
    QPainter painter(&backdrop_);
    diorama_.paintBackdrop(painter, stage_, whole, detail);

    QPainterPath corners;
    corners.addRect(whole);
    corners.addRoundedRect(whole, kCardRadius, kCardRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(corners, theme().ground);
    if (themeLighting() == Lighting::Plain) {
        painter.setPen(theme().border);
        painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), kCardRadius, kCardRadius);
    }
}

ScenePicture::Sprite ScenePicture::spriteOf(int index) const {
    constexpr double kShadowRoom = 14;
    const QRectF bounds = diorama_.boundsOf(index, stage_) + QMarginsF(1, 1, 1, 1) * kShadowRoom;
    // On whole pixels, so that it is sharp at rest.
    const QRect pixels =
        QRectF(bounds.topLeft() * pixelRatio(), bounds.size() * pixelRatio()).toAlignedRect();
    Sprite sprite{QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied),
                  QPointF(pixels.topLeft()) / pixelRatio()};
    sprite.image.setDevicePixelRatio(pixelRatio());
    sprite.image.fill(Qt::transparent);
    QPainter painter(&sprite.image);
    painter.translate(-sprite.corner);
    diorama_.paintFigure(painter, index, stage_);
    painter.end();
    return sprite;
}

void ScenePicture::paintFigure(QPainter& painter, int index, double seconds) const {
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (diorama_.isWon(index)) {
        painter.setTransform(diorama_.figurine(index).swingIn(diorama_.placeOf(index, stage_), seconds),
                             true);
    }
    painter.drawImage(sprites_[index].corner, sprites_[index].image);
    painter.restore();
}

} // namespace orime
