#include "app/ui/screens/review/tree_model.h"

#include "app/ui/board/commentary.h"
#include "app/ui/board/narration.h"

namespace orime {

TreeModel::TreeModel(const ReviewSession& review, QObject* parent)
    : QAbstractTableModel(parent), review_(review), rowOf_(review.tree().size()) {
    const FoldTree& tree = review.tree();
    std::vector<std::vector<int>> children(tree.size());
    for (int node = 1; node < tree.size(); ++node) {
        std::vector<int>& siblings = children[tree[node].parent];
        siblings.insert(tree[node].stayed ? siblings.begin() : siblings.end(), node);
    }
    for (const int first : children[FoldTree::kFlatSheet]) {
        place(first, children);
    }
    const auto showFinding = [this](int node) { emit dataChanged(indexOf(node), indexOf(node)); };
    connect(&review, &ReviewSession::found, this, showFinding);
    connect(&review, &ReviewSession::slipFound, this, [this, showFinding] {
        if (review_.slip()) {
            showFinding(*review_.slip());
        }
    });
}

void TreeModel::place(int node, const std::vector<std::vector<int>>& children) {
    const auto depth = static_cast<std::size_t>(review_.tree()[node].depth);
    columns_.resize(std::max(columns_.size(), depth));
    columns_[depth - 1][rows_] = node;
    rowOf_[node] = rows_;
    for (const int child : children[node]) {
        place(child, children);
    }
    rows_ += children[node].empty() ? 1 : 0;
}

std::optional<int> TreeModel::nodeAt(int row, int column) const {
    if (!hasIndex(row, column) || !columns_[column].contains(row)) {
        return std::nullopt;
    }
    return columns_[column].at(row);
}

QModelIndex TreeModel::indexOf(int node) const {
    return index(rowOf_[node], review_.tree()[node].depth - 1);
}

bool TreeModel::branchesBelow(int row, int column) const {
    const auto next = columns_[column].upper_bound(row);
    return next != columns_[column].end() && rowOf_[review_.tree()[next->second].parent] <= row;
}

Qt::ItemFlags TreeModel::flags(const QModelIndex& index) const {
    return nodeAt(index.row(), index.column()) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

QVariant TreeModel::data(const QModelIndex& index, int role) const {
    const std::optional<int> node = nodeAt(index.row(), index.column());
    if (!node || role != Qt::AccessibleTextRole) {
        return {};
    }
    const FoldTree::Node& made = review_.tree()[*node];
    const std::optional<Finding>& finding = review_.findingOf(*node);
    return Narration::of(made.fold) + (finding ? u' ' + Commentary::of(made, *finding) : QString());
}

} // namespace orime
