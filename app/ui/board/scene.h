#pragma once

#include <map>
#include <optional>

#include <QLineF>
#include <QPainterPath>

#include "app/player/session/pencil.h"
#include "app/render/viewport.h"
#include "game/last_fold.h"
#include "generator/puzzle/goal.h"
#include "generator/puzzle/reason.h"

namespace orime {

/// All that the board does differently from one mode to another.
struct Handling {
    /// The paper lies on the guide, and any line of the guide can be a crease.
    /// Otherwise the paper's own grid lines are the creases, and a click on one folds it.
    bool hasGuide = true;
    int turnStep = 1;  ///< between the directions in which a flap may travel, in 45 degrees
    double margin = 0; ///< around the paper, in pixels

    /// The target's outline lies over the paper, and what is missing or in excess is marked.
    bool marksTarget = true;

    /// A fold may go behind, so there is a switch for the side, and a view of the underside.
    bool foldsBehind = false;

    static Handling of(Mode mode);
};

/// A fold that is in the paper, and the paper as it was before.
struct MadeFold {
    Fold fold;
    Figure before;

    bool operator==(const MadeFold&) const = default;
};

/// What lies on the board beside the paper and the target.
struct Overlay {
    std::optional<Ghost> ghost; ///< shown once it has a pick, or while lines are being picked
    bool isPicking = false;     ///< gestures open the ghost, and leave the paper alone
    std::optional<LastFoldHint> lastFold;
    std::optional<Fold> cut; ///< of a draft. Its flap is what is lost.
    bool isCutting = false;  ///< gestures choose that, and leave the paper alone

    bool offersMarks = false;
    std::set<int> markedRows;
    std::set<int> markedColumns;
    Evidence evidence; ///< of a reason that is being given
    std::optional<MadeFold> made;

    bool showsGhost() const { return ghost && (isPicking || !ghost->picks().empty()); }
    bool operator==(const Overlay&) const = default;
};

/// How far outside the paper a press still takes hold of it, in pixels.
inline constexpr double kPointerReach = 12;
inline constexpr double kFingerReach = 22;

/// What a gesture needs to know of the board. It holds no widget, so gestures can be tested without one.
///
/// While lines are picked, a gesture's fold opens the ghost: its flap is the side that is mirrored over, and
/// so the pick is that fold reversed.
struct Scene {
    Mode mode{};
    Handling handling;
    PositionPtr position;
    Figure paper; ///< every layer
    Overlay overlay;
    Figure ghost; ///< of the overlay
    /// While lines are picked, a fold for each that opens the ghost and has no edge of it, the best first.
    Folds innerLines;
    Viewport view;
    Box framed;  ///< what the view must hold: the flat sheet, the target, the paper and any ghost
    QRectF area; ///< where buttons may be put

    /// What a gesture takes hold of: the paper, or the ghost.
    const Figure& held() const { return overlay.isPicking ? ghost : paper; }
    bool isOnPaper(QPointF pixel) const { return held().covers(view.toBoard(pixel)); }
    /// The nearest point of what is held, if the pixel is within that reach of it.
    std::optional<Point> gripNear(QPointF pixel, double reach) const;
    /// Of a fold of the paper, or of a cut through it.
    std::optional<Refusal> refusal(Fold fold) const;
    bool allows(Fold fold) const;
    bool crossesPaper(Fold fold) const;

    /// The bounds of the crease's run across what is held, if it meets that.
    std::optional<Box> runOf(Fold fold) const;
    /// The middle of that run.
    Point middleOf(Fold fold) const;

    /// The fold, or the same crease from the other side if only the smaller side may move.
    Fold withMovableSide(Fold fold) const;

    /// The line near the pixel that a click folds: one between two cells, or an edge of the ghost.
    std::optional<Fold> lineNear(QPointF pixel) const;
    /// What a click opens the ghost along, in pixels, by the fold that does so: its edges that can be opened,
    /// and the best few inner lines.
    std::multimap<Fold, QLineF> linesThatOpen() const;

    /// Call when the overlay has changed.
    void refreshGhost();
    /// The ring that marks a row or a column, in pixels.
    QPointF ringOf(RowOrColumn band) const;
    /// Every row and column of the paper, where they can be marked.
    std::vector<RowOrColumn> bands() const;
    std::optional<RowOrColumn> bandWithRingAt(QPointF pixel) const;

    /// The allowed direction nearest to a movement. The one kept wins while it is nearly the nearest.
    Direction directionOf(Point movement, std::optional<Direction> kept) const;

private:
    std::optional<Fold> gridLineNear(QPointF pixel) const;
    std::optional<Fold> ghostEdgeNear(QPointF pixel) const;
};

/// The edge of a silhouette, in pixels, to fill or to stroke.
QPainterPath outlineOn(const Scene& scene, const Figure& silhouette);

/// The fold in that direction whose crease is nearest to the point. The one held wins while it is nearly so.
Fold foldNear(Direction direction, Point point, std::optional<Fold> held = {});

} // namespace orime
