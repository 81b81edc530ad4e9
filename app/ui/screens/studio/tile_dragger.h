#pragma once

#include <optional>

#include <QListView>
#include <QTimer>

namespace orime {

/// Lets the pointer drag a tile of a wrapping list to a gap between two others. A finger scrolls instead.
class TileDragger : public QObject {
    Q_OBJECT

public:
    explicit TileDragger(QListView* list);

    /// The row that is being dragged.
    std::optional<int> carried() const { return isDragging_ ? pressed_ : std::nullopt; }
    /// Shows the tile under the pointer, and a bar where it would land.
    void paint(QPainter& painter) const;

signals:
    /// `gap` is the row before which it was dropped, or the number of rows.
    void dropped(int row, int gap);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Gap {
        int row = 0;
        QLine bar;
    };

    bool follow(QPoint pointer);
    bool release();
    void stop();
    void scrollNearAnEdge();
    Gap nearestGap() const;

    QListView& list_;
    std::optional<int> pressed_;
    QPoint pressedAt_;
    QPoint pointer_;
    QPixmap picture_;
    bool isDragging_ = false;
    bool ignoresRelease_ = false;
    QTimer scrolling_;
};

} // namespace orime
