#pragma once

#include <optional>
#include <vector>

#include <QPainter>

#include "app/render/viewport.h"
#include "app/ui/screens/play/win_script.h"
#include "game/attempt.h"

namespace orime {

/// The paper in the first part of a win's show, where it opens and folds again, or is cut and opens.
class WonPaper {
public:
    explicit WonPaper(const Attempt& won);

    /// What it has become when that part ends.
    const Figure& result() const { return result_; }

    /// What the view must hold. It holds still, unless the paper is cut: then it starts close, and draws
    /// back.
    Box frameAt(const WinMoment& now) const;

    void paint(QPainter& painter, const WinMoment& now, const Viewport& view) const;

private:
    /// Once the scissors have begun, only what they leave of it.
    Figure leftOf(const Figure& paper, const WinMoment& now) const;
    void paintScraps(QPainter& painter, const WinMoment& now, const Viewport& view) const;
    void paintCutting(QPainter& painter, double way, const Viewport& view) const;

    Folds folds_;
    std::vector<Figure> papers_; ///< flat, and then after each fold
    std::optional<Fold> cut_;
    Figure result_;
};

} // namespace orime
