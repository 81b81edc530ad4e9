#include "app/ui/screens/sets/set_grid_model.h"

#include <algorithm>

#include <QTextDocument>

#include "app/ui/online/set_words.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

/// A tool tip would take a name for HTML.
QVariant textInRole(const QString& text, int role) {
    return role == Qt::ToolTipRole ? Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal) : text;
}

bool isRoleOfText(int role) {
    return role == Qt::AccessibleTextRole || role == Qt::ToolTipRole;
}

} // namespace

SetGridModel::SetGridModel(const SetPuzzles& puzzles, QObject* parent)
    : QAbstractTableModel(parent), puzzles_(puzzles) {
    connect(&puzzles, &SetPuzzles::changed, this, &SetGridModel::announceChange);
}

void SetGridModel::setTable(protocol::SetTable table) {
    const int before = rowCount({});
    const int after = static_cast<int>(table.entries.size());
    // Rows come and go at the end, since a reset would lose the view's place.
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        table_ = std::move(table);
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        table_ = std::move(table);
        endRemoveRows();
    } else {
        table_ = std::move(table);
    }
    announceChange();
}

std::optional<protocol::SetResult> SetGridModel::resultAt(const QModelIndex& cell) const {
    return cell.isValid() ? memberAt(cell.row()).resultAt(cell.column()) : std::nullopt;
}

QString SetGridModel::nameAt(int row) const {
    return memberAt(row).isYou ? tr("You") : QString::fromStdString(memberAt(row).nickname);
}

QString SetGridModel::rankOfRow(int row) const {
    return memberAt(row).totals().wins > 0 ? tr("Rank %1").arg(memberAt(row).rank) : QString();
}

QString SetGridModel::totalsOfRow(int row) const {
    const int wins = memberAt(row).totals().wins;
    return Wording::listed(
        {SetWords::wins(wins, puzzles_.size()),
         wins > 0 ? QStringLiteral("★ %L1").arg(puzzles_.starsOf(memberAt(row))) : QString()});
}

QString SetGridModel::totalsOfColumn(int column) const {
    const auto winners =
        std::ranges::count_if(table_.entries, [column](const protocol::SetTable::Member& member) {
            return member.resultAt(column).value_or(protocol::SetResult()).isSolved;
        });
    return Wording::listed({puzzles_.parTextAt(column), tr("%L1 won", "how many members").arg(winners)});
}

int SetGridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.entries.size());
}

int SetGridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : puzzles_.size();
}

QVariant SetGridModel::data(const QModelIndex& cell, int role) const {
    if (!cell.isValid() || !isRoleOfText(role)) {
        return {};
    }
    const std::optional<protocol::SetResult> result = resultAt(cell);
    return textInRole(tr("%1, puzzle %2: %3")
                          .arg(nameAt(cell.row()), puzzles_.titleAt(cell.column()),
                               SetWords::result(result, puzzles_.starsOf(result, cell.column()))),
                      role);
}

QVariant SetGridModel::headerData(int section, Qt::Orientation way, int role) const {
    const bool isColumn = way == Qt::Horizontal;
    if (!isRoleOfText(role) || section < 0 || section >= (isColumn ? columnCount({}) : rowCount({}))) {
        return {};
    }
    return textInRole(isColumn ? Wording::listed({puzzles_.titleAt(section), totalsOfColumn(section)})
                               : Wording::listed({rankOfRow(section), nameAt(section), totalsOfRow(section)}),
                      role);
}

void SetGridModel::announceChange() {
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    if (rowCount({}) > 0) {
        emit headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
}

} // namespace orime
