#pragma once

#include <optional>

#include <QPixmap>

#include "app/ui/board/backdrop.h"
#include "app/ui/board/gesture.h"
#include "geometry/figure/flap.h"

namespace orime {

/// All that one frame shows besides the scene.
struct Frame {
    /// A fold on its way, forwards or back.
    struct Turning {
        Figure paper; ///< without that fold
        Flap flap;
    };

    const Cue& cue;
    const std::optional<Turning>& turning;
    double turn = 0;
    std::optional<Fold> hint;
    std::optional<Fold> lesson; ///< shown by the ghost hand
    double lessonPhase = 0;
};

/// Holds the desk that is bare while the paper is pulled for one of these folds, and not for the other.
QRect deskBetween(const Scene& scene, Fold first, Fold second);

/// Paints the board. It keeps pictures of the bare backdrop and of the resting paper, so that a frame of a
/// drag only copies those and draws the flap, however many layers there are.
class BoardPainter {
public:
    BoardPainter() = default;
    explicit BoardPainter(Figure target) : target_(std::move(target)) {}

    const Figure& target() const { return target_; }

    /// Notes the paper's creases, which stay on it after an undo.
    void remember(const Figure& paper) { creases_.remember(paper); }

    /// The theme has changed, or what the board shows beside the paper.
    void forgetPictures() { pictured_.reset(); }

    void paint(QPainter& painter, QSize size, const Scene& scene, const Frame& frame);

    /// Holds all that moves in a frame of a pull, of a fold on its way, or of the hand. Two such frames are
    /// the same outside their reaches, but for the desk that their flaps have left bare.
    QRect reachOf(const Scene& scene, const Frame& frame);

private:
    void refreshPictures(QSize size, double pixelRatio, const Scene& scene, const Figure& paper);
    void paintPreview(QPainter& painter, const Scene& scene, const Cue& cue);
    void paintCue(QPainter& painter, const Scene& scene, const Frame& frame, bool previews);
    void liftFlap(QPainter& painter, const Scene& scene, const Flap& flap, double turn) const;
    const Flap& flapOf(const Scene& scene, Fold fold);
    const Figure& outcomeOf(const Scene& scene, Fold fold);

    Figure target_;
    OldCreases creases_;
    QPixmap vacated_; ///< the backdrop with the overlay on it
    QPixmap resting_;
    QPainterPath restingEdge_; ///< of the resting paper, where a flap may pass under it
    std::optional<Viewport> pictured_;
    Figure picturedPaper_;
    Overlay picturedOverlay_;
    std::optional<Flap> flap_;      ///< of what is held in the picture
    std::optional<Figure> outcome_; ///< of that flap: where it lands or clashes, or the ghost that it opens
};

} // namespace orime
