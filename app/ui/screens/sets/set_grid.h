#pragma once

#include "app/player/session/set_puzzles.h"
#include "app/ui/online/pressable_table.h"

namespace orime {

class SetGridModel;

/// A set's table: members by puzzles, with the names and the targets always in view. Only the cells in view
/// are drawn, and every text is drawn as it is.
class SetGrid : public PressableTable {
    Q_OBJECT

public:
    /// The puzzles must outlast it.
    explicit SetGrid(const SetPuzzles& puzzles);

    const protocol::SetTable& table() const;

    /// The place and the focus stay.
    void setTable(protocol::SetTable table);

signals:
    /// A cell with a result was pressed. The place counts from 0.
    void resultChosen(const std::string& nickname, int place);

protected:
    bool canPress(const QModelIndex& cell) const override;
    void press(const QModelIndex& cell) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    SetGridModel* model_;
};

} // namespace orime
