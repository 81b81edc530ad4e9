#pragma once

#include <QStandardItemModel>
#include <QTableView>

#include "sync/protocol/ranking.h"

namespace orime {

/// Rows of a ranking, with the player's own marked.
class RankingTable : public QTableView {
    Q_OBJECT

public:
    static constexpr int kRowHeight = 36;

    /// The name is for screen readers.
    explicit RankingTable(const QString& name);

    /// With a par they are a daily's entries, and without one they have points.
    void setEntries(const std::vector<protocol::Entry>& entries, std::optional<int> par,
                    const std::string& ownAlias);

private:
    static QString resultOf(const protocol::Entry& entry, bool isDaily);

    QStandardItemModel* model_;
};

} // namespace orime
