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

/// The desk with no paper on it: the pegs, and the whole target as a hollow, in its tones.
void paintBackdrop(QPainter& painter, const Scene& scene, const Figure& target);

/// The paper at rest, shaded where it lies outside what it must fit: the ghost, a hint's paper, or the
/// target. Where that has tones, the one that is wanted shines through the wrong face.
void paintPaper(QPainter& painter, const Scene& scene, const Figure& paper, const Figure& target,
                const OldCreases& creases);

} // namespace orime
