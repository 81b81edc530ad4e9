#pragma once

#include <optional>

#include <QWidget>

#include "app/player/session/pattern_session.h"
#include "app/render/viewport.h"

namespace orime {

/// The flat square, to paint a Cut pattern on: by pointer or finger, or with the arrow keys and Space. A
/// stroke turns all that it touches into the other kind of paper than it began on.
class PatternCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PatternCanvas(PatternSession& session);

    Viewport view() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void beginStroke(Point point);
    void paintAt(Point point);
    void paintTiles(QPainter& painter) const;

    /// The middle of the tile that the keys have reached.
    Point cursorPoint() const;

    PatternSession& session_;
    std::optional<Point> pointer_;
    QPoint cursor_{3, 3}; ///< in tiles, from the bottom left
    bool strokeKeeps_ = false;
    bool strokeHasPainted_ = false;
};

} // namespace orime
