#pragma once

#include <vector>

#include <QAbstractListModel>

#include "app/player/library/puzzle_library.h"
#include "app/player/profile/profile.h"
#include "app/player/session/appraiser.h"

namespace orime {

/// A pack's puzzles, with their stars, and their pars as those are found.
class PackModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// In rising order.
    using Rows = std::vector<int>;

    PackModel(const Profile& profile, QObject* parent);

    void setPack(KeptPackPtr kept);
    const KeptPackPtr& pack() const { return kept_; }
    Appraiser& appraiser() { return appraiser_; }

    /// The puzzle's name, or else its number.
    static QString titleOf(const KeptPack& pack, int index);
    int starsAt(int row) const { return profile_.wins().bestStars(kept_->puzzles[row]->key); }
    /// Its par and difficulty; empty until they are found.
    QString verdictAt(int row) const;

    /// Under the pack's title.
    KeptPackPtr puzzlesAt(const Rows& rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// What a drag of those rows carries. It can be dropped only on this pack, as it is now.
    QMimeData* carry(Rows rows) const;
    QStringList mimeTypes() const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    /// By a drop. See PuzzleLibrary::move().
    void moveRequested(const orime::KeptPackPtr& puzzles, int place);

private:
    void refreshAll();

    const Profile& profile_;
    KeptPackPtr kept_;
    Appraiser appraiser_;
};

} // namespace orime
