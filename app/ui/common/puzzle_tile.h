#pragma once

#include "app/ui/common/button.h"
#include "generator/goal.h"

namespace orime {

/// A puzzle to pick: its target and its best stars. Disabled, it is locked.
class PuzzleTile : public Pressable {
public:
    struct Face {
        GoalPtr goal; ///< none hides the target
        QString number;
        QString name;
        int stars = 0;
        bool outlined = false; ///< the one to play next
        bool ticked = false;
    };

    PuzzleTile();

    void setFace(Face face);

    QSize sizeHint() const override { return {120, 146}; }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintNumber(QPainter& painter) const;

    Face face_;
};

/// The box to show round a figure, so that a small one stays small: its size is part of the puzzle.
Box frameOf(const Figure& figure, Mode mode);
/// Draws a target in the middle of the rectangle.
void paintTarget(QPainter& painter, const Goal& goal, const QRectF& rect, const QColor& silhouette);

} // namespace orime
