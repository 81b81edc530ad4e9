#pragma once

#include <QAbstractTableModel>

#include "app/player/session/set_puzzles.h"

namespace orime {

/// A row for each member and a column for each puzzle. Its texts are for screen readers and tool tips.
class SetGridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    SetGridModel(const SetPuzzles& puzzles, QObject* parent);

    const SetPuzzles& puzzles() const { return puzzles_; }
    const protocol::SetTable& table() const { return table_; }
    void setTable(protocol::SetTable table);

    const protocol::SetTable::Member& memberAt(int row) const { return table_.entries.at(row); }
    std::optional<protocol::SetResult> resultAt(const QModelIndex& cell) const;

    QString nameAt(int row) const;
    /// "4 of 6 won · ★ 10".
    QString totalsOfRow(int row) const;
    /// "par 3 · 12 won".
    QString totalsOfColumn(int column) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation way, int role) const override;

private:
    /// Empty for a member with no win.
    QString rankOfRow(int row) const;
    void announceChange();

    const SetPuzzles& puzzles_;
    protocol::SetTable table_;
};

} // namespace orime
