#pragma once

#include <vector>

#include <QImage>

#include "app/scenery/diorama.h"

namespace orime {

/// A scene drawn once at one size, in parts, so that a frame in which its figures move only copies them.
class ScenePicture {
public:
    /// It covers `size`, and has its frame fitted into `stage`. The diorama must outlive it.
    ScenePicture(const Diorama& diorama, QSize size, const QRectF& stage, double pixelRatio,
                 Diorama::Detail detail);

    void drawBackdrop(Diorama::Detail detail);

    double pixelRatio() const { return backdrop_.devicePixelRatio(); }

    void paintBackdrop(QPainter& painter) const { painter.drawImage(0, 0, backdrop_); }

    /// That long after it began to move. One that waits is still.
    void paintFigure(QPainter& painter, int index, double seconds) const;

private:
    struct Sprite {
        QImage image;
        QPointF corner;
    };

    Sprite spriteOf(int index) const;

    const Diorama& diorama_;
    QRectF stage_;
    QImage backdrop_;
    std::vector<Sprite> sprites_;
};

} // namespace orime
