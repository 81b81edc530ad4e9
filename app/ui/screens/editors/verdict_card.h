#pragma once

#include <optional>

#include "app/player/session/draft_session.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/tiles/figure_view.h"

namespace orime {

/// A draft's target, with its par and difficulty as soon as they are worked out, and any shorter way.
class VerdictCard : public Card {
    Q_OBJECT

public:
    explicit VerdictCard(const DraftSession& session);

signals:
    /// The maker would rather have these folds.
    void shorterWayTaken(const orime::Folds& folds);

private:
    void refresh();
    /// Why there is no puzzle yet.
    void showLack();
    void showShorterWay();

    const DraftSession& session_;
    FigureView* target_;
    Label* par_;
    Label* detail_;
    Button* shorter_;
};

} // namespace orime
