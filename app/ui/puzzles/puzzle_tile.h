#pragma once

#include "app/ui/common/controls/button.h"
#include "generator/puzzle/goal.h"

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
        Folds folded;   ///< shows the paper after these, in place of the target
        QString record; ///< a word or two beside the stars, where there is room
    };

    PuzzleTile();

    void setFace(Face face);

    QSize sizeHint() const override { return {120, 116}; }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintNumber(QPainter& painter) const;

    Face face_;
    std::optional<Figure> figure_; ///< worked out when it is first painted
};

} // namespace orime
