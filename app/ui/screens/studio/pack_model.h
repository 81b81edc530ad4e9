#pragma once

#include <set>

#include <QAbstractListModel>

#include "app/player/library/puzzle_library.h"
#include "app/player/progress/profile.h"
#include "app/player/session/appraiser.h"

namespace orime {

/// A pack's puzzles, with their stars, their pars as those are found, and which of them are selected.
class PackModel : public QAbstractListModel {
    Q_OBJECT

public:
    PackModel(const Profile& profile, QObject* parent);

    /// A puzzle that is in both stays selected.
    void setPack(KeptPackPtr kept);
    const KeptPackPtr& pack() const { return kept_; }
    Appraiser& appraiser() { return appraiser_; }

    /// The puzzle's name, or else its number.
    static QString titleOf(const Pack& pack, int index);
    int starsAt(int row) const { return profile_.bestStars(kept_->keys[row]); }
    /// Its par and difficulty; empty until they are found.
    QString verdictAt(int row) const;

    const std::set<int>& selected() const { return selected_; }
    void select(std::set<int> rows);
    std::vector<Puzzle> puzzlesAt(const std::set<int>& rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void selectedChanged();

private:
    void refreshAll();

    const Profile& profile_;
    KeptPackPtr kept_;
    std::set<int> selected_;
    Appraiser appraiser_;
};

} // namespace orime
