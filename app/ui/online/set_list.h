#pragma once

#include <vector>

#include <QStandardItemModel>

#include "app/player/progress/set_progress.h"
#include "app/ui/common/tiles/tile_list.h"
#include "sync/client/sets.h"

namespace orime {

/// A row to press for each of some sets, with its due date and a mark for each of its puzzles.
class SetList : public TileList {
    Q_OBJECT

public:
    static constexpr int kRowHeight = 84;
    static constexpr int kRowGap = 8;

    SetList();

    /// They must come group by group. Those of several groups say whose they are. The focus keeps its place.
    void setSets(const std::vector<client::GroupSet>& sets, const SetProgress& progress, Date today);

    void paintFace(QPainter& painter, const QRect& card, int row) const override;

signals:
    void chosen(const std::string& set);

private:
    enum class Mark : std::uint8_t { Untried, Tried, Won };

    struct Row {
        std::string set;
        QString name;
        QString line;
        bool isOverdue = false;
        std::vector<Mark> marks;
    };

    static Row rowOf(const client::GroupSet& set, const SetProgress& progress, Date today);

    QStandardItemModel* model_;
    std::vector<Row> rows_;
};

} // namespace orime
