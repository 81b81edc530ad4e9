#pragma once

#include <QTableView>

#include "app/player/session/review_session.h"

namespace orime {

class TreeModel;

/// The folds of a review as a tree that grows to the right, each marked by its cost. Only those in view are
/// drawn, so it may be of any size.
class TreeView : public QTableView {
    Q_OBJECT

public:
    explicit TreeView(const ReviewSession& review);

    void choose(int node);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(int node);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    TreeModel* model_;
};

} // namespace orime
