#pragma once

#include <optional>

#include <QPainterPath>

#include "app/render/viewport.h"
#include "generator/goal.h"

namespace orime {

/// All that the board does differently from one mode to another.
struct Handling {
    /// The paper lies on the guide, and any line of the guide can be a crease.
    /// Otherwise the paper's own grid lines are the creases, and a click on one folds it.
    bool hasGuide = true;
    int turnStep = 1;  ///< between the directions in which a flap may travel, in 45 degrees
    double margin = 0; ///< around the paper, in eighths

    /// The target's outline lies over the paper, and what is missing or in excess is patterned.
    bool marksTarget = true;

    static Handling of(Mode mode);
};

/// What a gesture needs to know of the board. It holds no widget, so gestures can be tested without one.
struct Scene {
    Mode mode{};
    Handling handling;
    PositionPtr position;
    Figure paper; ///< every layer
    Viewport view;
    QRectF area; ///< where buttons may be put

    bool isOnPaper(QPointF pixel) const { return paper.covers(view.toBoard(pixel)); }
    bool allows(Fold fold) const { return !position->refusal(fold); }
    bool crossesPaper(Fold fold) const;

    /// The middle of the crease's run across the paper.
    Point middleOf(Fold fold) const;

    /// The fold, or the same crease from the other side if only the smaller side may move.
    Fold withMovableSide(Fold fold) const;

    /// The inner grid line near the pixel, in a mode where a click folds one.
    std::optional<Fold> gridLineNear(QPointF pixel) const;

    /// The allowed direction nearest to a movement. The one held wins while it is nearly the nearest.
    Direction directionOf(Point movement, std::optional<Direction> held) const;
};

/// The edge of a silhouette, in pixels, to fill or to stroke.
QPainterPath outlineOn(const Scene& scene, const Figure& silhouette);

/// The fold in that direction whose crease is nearest to the point. The one held wins while it is nearly so.
Fold foldNear(Direction direction, Point point, std::optional<Fold> held = {});

} // namespace orime
