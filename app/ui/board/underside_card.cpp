#include "app/ui/board/underside_card.h"

#include "app/ui/common/tiles/figure_view.h"
#include "geometry/figure/cover.h"

namespace orime {

UndersideCard::UndersideCard(Board* board) : Card(tr("Underside")) {
    auto* view = new FigureView;
    view->setAccessibleName(tr("Underside"));
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->setMinimumSize(view->minimumSizeHint());
    content()->setContentsMargins(14, 10, 14, 10);
    content()->setSpacing(2);
    content()->addWidget(view, 1);
    const auto follow = [board, view] {
        if (board->scene().paper.facesMatter) {
            view->setFigure(visiblePart(undersideOf(board->scene().paper)));
        }
    };
    connect(board, &Board::paperChanged, this, follow);
    follow();
}

} // namespace orime
