#pragma once

#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/stepper.h"
#include "app/ui/common/tiles/figure_view.h"
#include "app/ui/progress/charts.h"
#include "app/ui/screens/rankings/ranking_kind.h"
#include "sync/protocol/ranking.h"

namespace orime {

/// The card beside a ranking's table: what is ranked, how many play, and for a daily its day and histogram.
class RankingSummary : public Card {
    Q_OBJECT

public:
    RankingSummary();

    void showDaily(Date date, Mode mode, bool isLatest);
    /// Any kind but a daily.
    void showOther(RankingKind kind);

    /// Null while there is none to show.
    void showRanking(const protocol::Ranking* ranking);

signals:
    /// By -1 or 1 day.
    void dayStepped(int days);

private:
    void setDaily(bool isDaily);

    Stepper* days_;
    Label* title_;
    Label* players_;
    FigureView* target_;
    BarChart* histogram_;
    Label* rules_;
};

} // namespace orime
