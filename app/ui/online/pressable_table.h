#pragma once

#include <QTableView>

namespace orime {

/// A table in the game's look, some of whose cells can be pressed like buttons: by a click, Enter or Space.
class PressableTable : public QTableView {
    Q_OBJECT

public:
    /// The name is for screen readers.
    explicit PressableTable(const QString& name);

protected:
    /// These two are given only cells of the table.
    virtual bool canPress(const QModelIndex& cell) const = 0;
    virtual void press(const QModelIndex& cell) = 0;

    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void tryToPress(const QModelIndex& cell);
};

} // namespace orime
