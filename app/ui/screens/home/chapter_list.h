#pragma once

#include <QStandardItemModel>

#include "app/player/progress/campaign.h"
#include "app/ui/common/tiles/tile_list.h"

namespace orime {

/// A mode's chapters with their stars, to jump between. The current one is that whose levels show.
class ChapterList : public TileList {
    Q_OBJECT

public:
    ChapterList();

    void setCampaign(Mode mode, const Campaign& campaign, int current);
    bool hasCard(int row) const override { return row == currentIndex().row(); }
    void paintFace(QPainter& painter, const QRect& card, int row) const override;

signals:
    /// By the player, and not by setCampaign().
    void chapterChanged(int chapter);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    QStandardItemModel* model_;
};

} // namespace orime
