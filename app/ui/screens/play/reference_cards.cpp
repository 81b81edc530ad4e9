#include "app/ui/screens/play/reference_cards.h"

#include <algorithm>

#include "app/ui/board/description.h"

namespace orime {

ReferenceCards::ReferenceCards(Board* board)
    : cards_(new QBoxLayout(QBoxLayout::TopToBottom, this)),
      targetView_(new TargetView),
      beforeView_(new FigureView),
      target_(addCard(tr("Target"), targetView_)),
      before_(addCard(tr("Before the last fold"), beforeView_)),
      underside_(new UndersideCard(board)),
      sides_(new SideSwitch(board)) {
    cards_->setContentsMargins({});
    cards_->setSpacing(6);
    cards_->addWidget(underside_, 1);
    cards_->addWidget(sides_);
    // The cards take all that they may, and the rest lies evenly on either side.
    cards_->insertStretch(0);
    cards_->addStretch();
}

bool ReferenceCards::showSession(const PlaySession& session, bool takesFolds) {
    const Goal& goal = *session.puzzle().goal;
    const Handling handling = Handling::of(goal.mode());
    const auto showFigure = [&](FigureView* view, const Figure& figure) {
        view->setFigure(figure);
        view->setAccessibleDescription(Description::of(figure, goal.mode()));
    };
    if (!handling.hasGuide) {
        showFigure(targetView_, goal.figure());
    }
    if (session.lastFold()) {
        showFigure(beforeView_, session.lastFold()->before);
    }
    target_->setVisible(!handling.hasGuide);
    before_->setVisible(session.lastFold().has_value());
    underside_->setVisible(handling.foldsBehind);
    sides_->setVisible(handling.foldsBehind);
    sides_->setEnabled(takesFolds);
    return !handling.hasGuide || session.lastFold() || handling.foldsBehind;
}

void ReferenceCards::fitInto(QSize screen, Qt::Orientation direction) {
    const bool isColumn = direction == Qt::Vertical;
    const int breadth = std::max(190, (isColumn ? screen.width() : screen.height()) / 5);
    cards_->setDirection(isColumn ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    setMinimumSize(isColumn ? breadth : 0, isColumn ? 0 : breadth);
    setMaximumSize(isColumn ? breadth : QWIDGETSIZE_MAX, isColumn ? QWIDGETSIZE_MAX : breadth);
    for (Card* card : std::initializer_list<Card*>{target_, before_, underside_}) {
        card->setMaximumSize(breadth + kMargin, breadth + kMargin);
    }
}

Card* ReferenceCards::addCard(const QString& caption, FigureView* view) {
    auto* card = new Card(caption);
    view->setAccessibleName(caption);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->setMinimumSize(32, 32);
    card->content()->setContentsMargins(14, 10, 14, 10);
    card->content()->setSpacing(2);
    card->content()->addWidget(view, 1);
    cards_->addWidget(card, 1);
    return card;
}

} // namespace orime
