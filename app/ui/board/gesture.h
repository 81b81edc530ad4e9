#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "app/ui/board/scene.h"

namespace orime {

/// How far a previewed flap is turned over, where 1 is flat on the other side.
inline constexpr double kPreviewTurn = 0.8;

/// A press that moves less than this many pixels is a click.
inline constexpr double kDragThreshold = 9;

/// A fold that a click on this place would make.
struct Offer {
    Fold fold;
    QRectF place;

    bool operator==(const Offer&) const = default;
};

/// What the board should show of a gesture.
struct Cue {
    enum class Stage : std::uint8_t { Idle, Pulling, Drawing, Choosing, Keys, Exploring };

    Stage stage = Stage::Idle;
    std::optional<Fold> crease;
    bool previews = false; ///< the crease's fold is shown, and not only its line
    double turn = kPreviewTurn;
    std::vector<Offer> offers;
    std::optional<Box> cell; ///< under the cursor that explores

    bool operator==(const Cue&) const = default;
};

class Gesture;

/// What follows an input: the gesture goes on, makes a fold, hands over to another, or just ends.
struct GestureResult {
    bool ended = false;
    std::optional<Fold> fold;
    std::unique_ptr<Gesture> next;
    std::optional<RowOrColumn> marked;

    static GestureResult cancelled() { return {true, {}, {}}; }
    static GestureResult folding(Fold fold) { return {true, fold, {}}; }
    static GestureResult marking(RowOrColumn band) { return {.ended = true, .marked = band}; }
    static GestureResult handingTo(std::unique_ptr<Gesture> next) { return {true, {}, std::move(next)}; }
};

/// One way of choosing a fold, as a small state machine. It changes nothing, so to abort it is to drop it.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(QPointF /*pixel*/) {}

    /// Whether the gesture takes a new press. If not, it is dropped.
    virtual bool press(QPointF /*pixel*/) { return false; }

    virtual GestureResult release(QPointF /*pixel*/) { return {}; }

    /// Nothing if the key means nothing here.
    virtual std::optional<GestureResult> key(int /*key*/) { return std::nullopt; }

    virtual Cue cue() const = 0;
};

// The scene must outlive each of these.

/// From a press that has gripped the paper: the crease lies halfway between the grip and the pointer.
std::unique_ptr<Gesture> startPull(const Scene& scene, QPointF pixel, Point grip);

/// From a press off the paper: the crease lies along the drag, and then a side is chosen.
std::unique_ptr<Gesture> startDraw(const Scene& scene, QPointF pixel);

/// Steers a crease by keyboard. Nothing if the key does not start that, or the paper cannot be folded.
std::unique_ptr<Gesture> startKeys(const Scene& scene, int key);

/// Moves a cursor from cell to cell inside that box, starting at its top left.
std::unique_ptr<Gesture> startExploring(const Box& extent);

/// After a click that did not drag: offers the creases through that point, folds the line there, or marks a
/// row or column.
GestureResult afterClick(const Scene& scene, QPointF pixel);

/// After a crease is picked: offers its two sides near the pixel, or folds the only one that may move.
GestureResult afterCrease(const Scene& scene, Fold crease, QPointF pixel);

} // namespace orime
