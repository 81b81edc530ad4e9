#pragma once

#include <cstddef>
#include <optional>

#include <QWidget>

#include "app/player/session/drawing_session.h"
#include "app/render/viewport.h"

namespace orime {

/// The guide to draw an outline on, with the chosen suggestion under it. A click places a corner, a drag
/// moves one, and a drag from elsewhere sketches. The arrow keys and Space do the same with corners. A traced
/// picture lies under it all, and while the outline is that of its pieces, a click adds or removes a piece.
class DrawingCanvas : public QWidget {
    Q_OBJECT

public:
    explicit DrawingCanvas(DrawingSession& session);

    Viewport view() const;
    QSize minimumSizeHint() const override { return {240, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// A corner on the move. The session hears of it when it is put down.
    struct Held {
        Drawing drawing;
        std::size_t corner = 0;
    };

    const Drawing& shown() const { return held_ ? held_->drawing : session_.drawing(); }
    bool isSketching() const;

    void removeCornerNear(Point place, double reach);
    void togglePieceNear(Point place, double reach);
    void moveCursor(Point place);
    void pressAtCursor();
    void letGo();
    void abandon();
    void sayPlace(const QString& what);

    void paintPicture(QPainter& painter, const Trace& trace);
    void paintChosen(QPainter& painter) const;
    void paintOutline(QPainter& painter) const;

    DrawingSession& session_;
    QImage fittedPicture_;  ///< at the size at which it was last shown
    qint64 fittedFrom_ = 0; ///< the cache key of its original
    std::optional<Held> held_;
    Ring stroke_;                    ///< from a press that took hold of nothing
    std::optional<QPointF> pressed_; ///< until the pointer has left that place
    Point cursor_{kSquareSize / 2.0, kSquareSize / 2.0};
};

} // namespace orime
