#pragma once

#include <QPainter>

#include "app/ui/board/scene.h"

namespace orime {

/// A ghost's tint and its dotted edge.
void paintGhost(QPainter& painter, const Scene& scene, const Figure& ghost, const QColor& colour);

/// The overlay's ghost, with what follows for it from the paper, its latest line, and the edges that open.
void paintPlayersGhost(QPainter& painter, const Scene& scene);

} // namespace orime
