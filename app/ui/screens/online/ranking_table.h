#pragma once

#include "app/ui/common/charts.h"
#include "sync/protocol/ranking.h"

namespace orime {

/// Rows of a ranking, with the player's own marked.
class RankingTable : public Chart {
    Q_OBJECT

public:
    using Chart::Chart;

    /// With a par they are a daily's entries, and without one they have points.
    void setEntries(std::vector<protocol::Entry> entries, std::optional<int> par,
                    const std::string& ownAlias);

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override;

private:
    QString resultOf(const protocol::Entry& entry) const;

    std::vector<protocol::Entry> entries_;
    std::optional<int> par_;
    std::string ownAlias_;
};

} // namespace orime
