#pragma once

#include <cstdint>

#include <QBrush>
#include <QPainter>
#include <QPainterPath>

namespace orime {

/// What shade and shadows are mixed from. It is warm, since black turns paper grey.
inline constexpr QColor kShadeColour(0x2b, 0x14, 0x08);

/// Dots mark paper that lies outside the target, crosses paper that shows the wrong face, and stripes paper
/// that is to be cut away.
enum class Pattern : std::uint8_t { Plain, Dots, Crosses, Stripes };

/// Paper of that colour, with a faint grain.
QBrush paperBrush(const QColor& colour, Pattern pattern, double pixelRatio);

/// Fills a shape with hard edges, a few rows at a time. Qt would hand a taller fill to other threads, and
/// waking them takes longer than the fill.
void fillInBands(QPainter& painter, const QPainterPath& shape, const QBrush& brush);

/// A blurred shadow of the shape, spreading about `softness` pixels. No time is spent under `hidden`, which
/// the caller is about to paint over.
void paintShadow(QPainter& painter, const QPainterPath& shape, double softness, double opacity,
                 const QPainterPath& hidden = {});

} // namespace orime
