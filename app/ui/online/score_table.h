#pragma once

#include <optional>
#include <vector>

#include <QDate>
#include <QStandardItemModel>

#include "app/ui/online/pressable_table.h"
#include "game/move.h"

namespace orime {

/// Players and their results, with the player's own row marked. Every text is drawn as it is.
class ScoreTable : public PressableTable {
    Q_OBJECT

public:
    static constexpr int kRowHeight = 36;

    struct Row {
        int rank = 0; ///< 0 for one who has none yet
        QString name;
        QString result;
        std::optional<int> stars;
        std::vector<int> days; ///< the stars of each day of a week, where the table has those
        bool isOwn = false;
        Moves moves; ///< a row that has some can be pressed
    };

    /// The name is for screen readers.
    explicit ScoreTable(const QString& name);

    /// With a first day, each of the rows' days has a column and a heading. The place and the focus stay.
    void setRows(const std::vector<Row>& rows, QDate firstDay = {});

signals:
    void rowChosen(const orime::ScoreTable::Row& row);

protected:
    bool canPress(const QModelIndex& cell) const override { return !rows_.at(cell.row()).moves.empty(); }
    void press(const QModelIndex& cell) override;
    int sizeHintForColumn(int column) const override;

private:
    void setHeadings(QDate firstDay, int days);

    QStandardItemModel* model_;
    std::vector<Row> rows_;
};

} // namespace orime
