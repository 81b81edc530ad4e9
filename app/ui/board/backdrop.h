#pragma once

#include <set>
#include <utility>

#include <QPainter>

#include "app/ui/board/scene.h"

// What lies still on the board. It is painted once for each position, and not for each frame.
namespace orime {

/// The edges that layers have had, on the flat sheet, so that undone folds leave their mark.
class OldCreases {
public:
    void remember(const Figure& paper);

    /// Those that cross the layer, where they now lie.
    QList<QLineF> on(const Patch& layer, const Viewport& view) const;

private:
    std::set<std::pair<Vertex, Vertex>> edges_;
};

/// The board with no paper on it: the guide, and the whole target in its tones, hatched as missing.
void paintBackdrop(QPainter& painter, const Scene& scene, const Figure& target);

/// The paper at rest, dotted where it lies outside what it must fit: the ghost, a hint's paper, or the
/// target. Where that has tones, the wrong face has crosses.
void paintPaper(QPainter& painter, const Scene& scene, const Figure& paper, const Figure& target,
                const OldCreases& creases);

} // namespace orime
