#pragma once

#include <QPainter>

#include "app/ui/board/scene.h"

namespace orime {

/// What the player has pencilled in, and what a hint has left on show. It goes over whatever lies there.
void paintOverlay(QPainter& painter, const Scene& scene);
/// Whether paintOverlay() paints nothing of it.
bool isBlank(const Overlay& overlay);
/// A cross on each cell that has the wrong colour.
void paintWrongCells(QPainter& painter, const Scene& scene, const std::vector<Box>& cells);

} // namespace orime
