#pragma once

#include <map>

#include <QAbstractTableModel>

#include "app/player/session/review_session.h"

namespace orime {

/// Lays a tree of folds out in a table: a column for each depth, and a row for each branch. The folds that
/// stayed run along the top. The flat sheet has no cell.
class TreeModel : public QAbstractTableModel {
public:
    TreeModel(const ReviewSession& review, QObject* parent);

    const ReviewSession& review() const { return review_; }

    std::optional<int> nodeAt(int row, int column) const;
    QModelIndex indexOf(int node) const;

    /// Whether the line from a fold down to a later branch leaves that cell at its bottom.
    bool branchesBelow(int row, int column) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void place(int node, const std::vector<std::vector<int>>& children);

    const ReviewSession& review_;
    int rows_ = 0;
    std::vector<int> rowOf_;                  ///< by node
    std::vector<std::map<int, int>> columns_; ///< in each, the node at a row
};

} // namespace orime
