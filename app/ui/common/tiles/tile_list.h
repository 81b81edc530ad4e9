#pragma once

#include <QListView>

namespace orime {

/// A list whose items are painted as cards, and pressed like buttons. Only those in view are drawn, so it may
/// be of any length.
class TileList : public QListView {
    Q_OBJECT

public:
    /// The name is for screen readers.
    explicit TileList(const QString& name, int gap = 10);

    /// Else only its face is drawn.
    virtual bool hasCard(int /*row*/) const { return true; }

    /// What goes on the card of that row.
    virtual void paintFace(QPainter& painter, const QRect& card, int row) const = 0;

signals:
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void choose(const QModelIndex& index);

    QPointF pressedOnScreen_;
};

} // namespace orime
