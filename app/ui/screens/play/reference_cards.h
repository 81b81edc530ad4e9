#pragma once

#include <QBoxLayout>

#include "app/player/session/play_session.h"
#include "app/ui/board/side_switch.h"
#include "app/ui/board/target_view.h"
#include "app/ui/board/underside_card.h"
#include "app/ui/common/tiles/figure_view.h"

namespace orime {

/// What the board cannot show by itself: a target of colours, the paper before the last fold, and the
/// underside with the switch for the side. Mostly there is none of these.
class ReferenceCards : public QWidget {
    Q_OBJECT

public:
    explicit ReferenceCards(Board* board);

    /// False if it has nothing to show.
    bool showSession(const PlaySession& session, bool takesFolds);
    /// Points at that part of the target.
    void setMarked(const Lattice& part) { targetView_->setMarked(part); }

    /// Takes its share of a screen of that size: a column beside the board, or a row above it.
    void fitInto(QSize screen, Qt::Orientation direction);

private:
    Card* addCard(const QString& caption, FigureView* view);

    QBoxLayout* cards_;
    TargetView* targetView_;
    FigureView* beforeView_;
    Card* target_;
    Card* before_;
    UndersideCard* underside_;
    SideSwitch* sides_;
};

} // namespace orime
