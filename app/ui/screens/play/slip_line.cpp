#include "app/ui/screens/play/slip_line.h"

#include <QHBoxLayout>

#include "app/ui/common/controls/button.h"
#include "app/ui/common/speech.h"
#include "game/tries.h"

namespace orime {

SlipLine::SlipLine() : text_(Label::paragraph({})) {
    auto* review = new Button(tr("Review"));
    connect(review, &Button::clicked, this, &SlipLine::reviewAsked);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(text_, 1);
    row->addWidget(review);
}

void SlipLine::follow(const PlaySession& session) {
    const Attempt& attempt = session.attempt();
    const bool tookLonger = attempt.solved() && triesOf(attempt.moves()) > session.par();
    const PositionPtr won = tookLonger ? attempt.positions().back() : nullptr;
    if (std::exchange(won_, won) == won) {
        return;
    }
    review_.reset();
    text_->clear();
    if (won) {
        review_ =
            std::make_unique<ReviewSession>(session.puzzle(), attempt.moves(), ReviewSession::Finds::Slip);
        connect(review_.get(), &ReviewSession::slipFound, this, &SlipLine::showSlip);
    }
}

std::optional<FoldTree::Node> SlipLine::slip() const {
    return review_ && review_->slip() ? std::optional(review_->tree()[*review_->slip()]) : std::nullopt;
}

void SlipLine::showSlip() {
    if (const std::optional<FoldTree::Node> made = slip()) {
        text_->setText((made->stayed
                            ? tr("Fold %1, which is marked, put par out of reach.")
                            : tr("You took back the marked try at fold %1, which would have missed par."))
                           .arg(made->depth));
        announce(this, text_->text());
    }
    emit found();
}

} // namespace orime
