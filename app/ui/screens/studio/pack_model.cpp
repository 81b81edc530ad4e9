#include "app/ui/screens/studio/pack_model.h"

#include <algorithm>

#include <QMimeData>

#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

struct CarriedRows : QMimeData {
    KeptPackPtr pack;
    PackModel::Rows rows;
};

} // namespace

PackModel::PackModel(const Profile& profile, QObject* parent)
    : QAbstractListModel(parent), profile_(profile) {
    connect(&profile, &Profile::progressChanged, this, &PackModel::refreshAll);
    connect(&appraiser_, &Appraiser::found, this, &PackModel::refreshAll);
}

void PackModel::setPack(KeptPackPtr kept) {
    beginResetModel();
    kept_ = std::move(kept);
    endResetModel();
}

QString PackModel::titleOf(const KeptPack& pack, int index) {
    const std::string& name = pack.at(index).name;
    return name.empty() ? tr("Puzzle %1").arg(index + 1) : QString::fromStdString(name);
}

QString PackModel::verdictAt(int row) const {
    const std::optional<Verdict> verdict = appraiser_.verdictOf(kept_->puzzles[row]->key);
    if (!verdict) {
        return {};
    }
    const int folds = verdict->folds();
    return verdict->difficulty ? tr("Par %1 · difficulty %2").arg(folds).arg(*verdict->difficulty)
                               : tr("Best known: %1").arg(folds);
}

KeptPackPtr PackModel::puzzlesAt(const Rows& rows) const {
    KeptPuzzles puzzles;
    puzzles.reserve(rows.size());
    for (const int row : rows) {
        puzzles.push_back(kept_->puzzles[row]);
    }
    return KeptPack::selection(std::move(puzzles), kept_->title());
}

int PackModel::rowCount(const QModelIndex& parent) const {
    return kept_ && !parent.isValid() ? kept_->size() : 0;
}

Qt::ItemFlags PackModel::flags(const QModelIndex& index) const {
    // A drop lands between puzzles, and never on one.
    return index.isValid() ? QAbstractListModel::flags(index) : Qt::ItemIsDropEnabled;
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    switch (role) {
        case Qt::DisplayRole:
            return titleOf(*kept_, row);
        case Qt::AccessibleTextRole:
            return tr("%1, %2, %n star(s)", nullptr, starsAt(row))
                .arg(titleOf(*kept_, row), Wording::kindOf(*kept_->at(row).goal));
        case Qt::AccessibleDescriptionRole:
            return verdictAt(row);
        default:
            return {};
    }
}

QMimeData* PackModel::carry(Rows rows) const {
    auto* carried = new CarriedRows;
    carried->setData(mimeTypes().front(), {});
    carried->pack = kept_;
    carried->rows = std::move(rows);
    return carried;
}

QStringList PackModel::mimeTypes() const {
    return {QStringLiteral("application/x-orime-rows")};
}

bool PackModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                const QModelIndex& /*parent*/) const {
    const auto* carried = dynamic_cast<const CarriedRows*>(data);
    return carried != nullptr && carried->pack == kept_;
}

bool PackModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                             const QModelIndex& parent) {
    if (!canDropMimeData(data, action, row, column, parent)) {
        return false;
    }
    const Rows& rows = static_cast<const CarriedRows*>(data)->rows;
    const int gap = row < 0 ? rowCount() : row;
    emit moveRequested(puzzlesAt(rows),
                       gap - static_cast<int>(std::ranges::lower_bound(rows, gap) - rows.begin()));
    return true;
}

void PackModel::refreshAll() {
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace orime
