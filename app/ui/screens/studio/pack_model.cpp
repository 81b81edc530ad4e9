#include "app/ui/screens/studio/pack_model.h"

#include "app/player/progress/mode_names.h"

namespace orime {

PackModel::PackModel(const Profile& profile, QObject* parent)
    : QAbstractListModel(parent), profile_(profile) {
    connect(&profile, &Profile::progressChanged, this, &PackModel::refreshAll);
    connect(&appraiser_, &Appraiser::found, this, &PackModel::refreshAll);
}

void PackModel::setPack(KeptPackPtr kept) {
    std::set<std::string> keys;
    for (const int row : selected_) {
        keys.insert(kept_->keys[row]);
    }
    beginResetModel();
    kept_ = std::move(kept);
    selected_.clear();
    for (int row = 0; row < std::ssize(kept_->keys); ++row) {
        if (keys.contains(kept_->keys[row])) {
            selected_.insert(row);
        }
    }
    endResetModel();
    emit selectedChanged();
}

QString PackModel::titleOf(const Pack& pack, int index) {
    const std::string& name = pack.puzzles[index].name;
    return name.empty() ? tr("Puzzle %1").arg(index + 1) : QString::fromStdString(name);
}

QString PackModel::verdictAt(int row) const {
    const std::optional<Verdict> verdict = appraiser_.verdictOf(kept_->keys[row]);
    if (!verdict) {
        return {};
    }
    const int folds = verdict->folds();
    return verdict->difficulty ? tr("Par %1 · difficulty %2").arg(folds).arg(*verdict->difficulty)
                               : tr("Best known: %1").arg(folds);
}

void PackModel::select(std::set<int> rows) {
    selected_ = std::move(rows);
    refreshAll();
    emit selectedChanged();
}

std::vector<Puzzle> PackModel::puzzlesAt(const std::set<int>& rows) const {
    std::vector<Puzzle> puzzles;
    puzzles.reserve(rows.size());
    for (const int row : rows) {
        puzzles.push_back(kept_->pack.puzzles[row]);
    }
    return puzzles;
}

int PackModel::rowCount(const QModelIndex& parent) const {
    return kept_ && !parent.isValid() ? static_cast<int>(kept_->keys.size()) : 0;
}

Qt::ItemFlags PackModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable;
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    switch (role) {
        case Qt::DisplayRole:
            return titleOf(kept_->pack, row);
        case Qt::AccessibleTextRole:
            return tr("%1, %2, %n star(s)", nullptr, starsAt(row))
                .arg(titleOf(kept_->pack, row), orime::titleOf(kept_->pack.puzzles[row].goal->mode()));
        case Qt::AccessibleDescriptionRole:
            return verdictAt(row);
        case Qt::CheckStateRole:
            return selected_.contains(row) ? Qt::Checked : Qt::Unchecked;
        default:
            return {};
    }
}

void PackModel::refreshAll() {
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace orime
