#pragma once

#include <memory>
#include <optional>

#include <QWidget>

#include "app/ui/board/board_painter.h"
#include "app/ui/board/gesture.h"
#include "app/ui/common/controls/motion.h"
#include "game/attempt.h"

namespace orime {

/// Shows a position, and turns the pointer and keys into folds. It makes none itself: it asks with
/// foldChosen(), and is told what to show.
class Board : public QWidget {
    Q_OBJECT

public:
    /// The strip at the bottom that is kept free for a caption.
    static constexpr int kCaptionHeight = 50;

    /// A board always has a puzzle on it.
    explicit Board(const Goal& goal);

    /// Starts afresh, with the flat sheet.
    void setGoal(const Goal& goal);

    /// The same, for folding freely: no target is drawn.
    void setSheet(const Goal& goal);

    // Each of these takes effect at once, and drops any gesture; an animation only follows behind.
    void showPosition(PositionPtr position);
    void showFolded(PositionPtr after, Fold fold);
    /// The attempt after its latest move, with the sound of that. A hint shows nothing.
    void showMove(const Attempt& attempt);

    void showUnfolded(PositionPtr before, Fold fold);

    /// Drops any gesture if it starts or stops the picking of lines.
    void setOverlay(Overlay overlay);
    /// For a board with no caption: the paper may use all of its height.
    void dropCaptionStrip();

    /// Enter makes it, and the side is set to suit it.
    void setHint(std::optional<Fold> fold);

    /// Has the hand show that fold a few times, and then rest on it.
    void setLesson(std::optional<Fold> fold);

    void setInteractive(bool interactive);

    /// Where folds go, in a mode that has tones. While Shift is held they go to the other side.
    void setSide(FoldSide side);
    /// Where a fold would go now.
    FoldSide side() const;

    const Scene& scene() const { return scene_; }
    const Cue& cue() const { return cue_; }
    /// Empty while folding freely.
    const Figure& target() const { return painter_.target(); }
    /// Where the hand presses and lets go, if it shows.
    std::optional<QLineF> handPath() const;

signals:
    /// The fold may be one that the rules refuse.
    void foldChosen(orime::Fold fold);

    /// For the ghost, which may not allow it.
    void linePicked(orime::Fold line);
    /// While cutting. It may miss the paper.
    void cutChosen(orime::Fold cut);
    void bandToggled(orime::RowOrColumn band);
    /// The gesture's stage, crease or cell has changed.
    void cueChanged();
    void sideChanged();
    void paperChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void turnSide(FoldSide chosen, bool isShiftHeld);
    std::optional<GestureResult> startByKey(const QKeyEvent& event) const;
    void refreshArea();
    void settle(GestureResult outcome);
    void refreshCue();
    void refreshCursor();
    Frame frame() const;
    void repaintWhatMoves(const QRect& besides = {});
    Box wantedInView() const;
    void reframe();
    void glideTo(const Box& box);
    Viewport viewOf(const Box& box) const;
    void refreshView();

    Scene scene_;
    BoardPainter painter_;
    std::unique_ptr<Gesture> gesture_;
    Cue cue_;
    std::optional<QPointF> pointer_;
    bool isInteractive_ = true;
    FoldSide chosenSide_ = FoldSide::InFront;
    bool isShiftHeld_ = false;
    QMargins free_{4, 4, 4, kCaptionHeight};
    std::optional<Fold> hint_;
    std::optional<Fold> lesson_;
    QRect paintedReach_; ///< of what moves, as it was last painted
    Motion lessonPhase_{this, QEasingCurve::Linear};

    std::optional<Frame::Turning> turning_;
    double releasedTurn_ = 0; ///< how far the fold being chosen had already turned
    Motion turn_{this, QEasingCurve::InOutSine};

    Box home_; ///< always in view: the flat sheet and the target
    Box fittedBefore_;
    Box fitted_; ///< what the view was last fitted to; it stays for as long as all else shows beside it
    Motion glide_{this, QEasingCurve::InOutQuad};
};

} // namespace orime
