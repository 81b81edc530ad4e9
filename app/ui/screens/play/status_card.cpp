#include "app/ui/screens/play/status_card.h"

#include <QPainter>

#include "app/render/stars.h"
#include "app/ui/puzzles/wording.h"
#include "generator/puzzle/puzzle.h"

namespace orime {
namespace {

constexpr QSizeF kStarsInReach(48, 14);

QString sizeOf(const Figure& figure) {
    return QStringLiteral("%1 × %2").arg(figure.bounds().width()).arg(figure.bounds().height());
}

} // namespace

StatusCard::StatusCard()
    : folds_(new Label({}, TextStyle::Title)),
      details_(new Label({}, TextStyle::Small)),
      strip_(new StepStrip) {
    content()->setContentsMargins(14, 10, 14, 12);
    content()->setSpacing(2);
    folds_->setWordWrap(true);
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    details_->setContentsMargins(0, 0, qRound(kStarsInReach.width()), 0);
    content()->addWidget(folds_);
    content()->addWidget(details_);
    content()->addSpacing(4);
    content()->addWidget(strip_);
    content()->setAlignment(Qt::AlignTop);
    connect(strip_, &StepStrip::stepChosen, this, &StatusCard::stepChosen);
}

void StatusCard::showStatus(const PlaySession& session) {
    const Attempt& attempt = session.attempt();
    const std::optional<int> percent = attempt.position().progress().percent;
    const int tries = session.tries();
    const int picks = session.pencil().picks();
    folds_->setText(foldsText(session));
    details_->setText(Wording::listed({picks > 0 ? tr("%1 opened").arg(picks) : QString(),
                                       tries > session.score().folds ? tr("%1 tried").arg(tries) : QString(),
                                       percent ? tr("match %1%").arg(*percent)
                                               : sizeOf(attempt.position().figure()) + QStringLiteral(" → ") +
                                                     sizeOf(attempt.goal()->figure())}));
    stars_ = session.starsInReach();
    setAccessibleName(
        Wording::listed({folds_->text(), details_->text(), tr("%n star(s) in reach", nullptr, stars_)}));
    showSteps(session);
    update();
}

QString StatusCard::foldsText(const PlaySession& session) {
    return (session.parIsProven() ? tr("Folds %1 · par %2") : tr("Folds %1 · best known %2"))
        .arg(session.score().folds)
        .arg(session.par());
}

void StatusCard::showSteps(const PlaySession& session) {
    // The undone positions are kept while they still follow, so that none is folded twice.
    const Attempt& attempt = session.attempt();
    const int current = session.score().folds;
    const std::size_t count = attempt.positions().size() + attempt.redoable().size();
    if (positions_.size() != count || positions_[current] != attempt.positions().back()) {
        positions_ = attempt.positions();
        const std::vector<PositionPtr> undone = positionsAlong(positions_.back(), attempt.redoable());
        positions_.insert(positions_.end(), undone.begin() + 1, undone.end());
    }
    std::vector<StepStrip::Step> steps = StepStrip::stepsOf(positions_, attempt.goal()->mode(), current);
    if (const auto* back = session.hint() ? std::get_if<UndoHint>(&*session.hint()) : nullptr) {
        steps.at(current - back->count).state = StepStrip::State::Hinted;
    }
    strip_->showSteps(steps, session.par() + 1);
}

void StatusCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    QRectF place({}, kStarsInReach);
    place.moveCenter(QRectF(details_->geometry()).center());
    place.moveRight(details_->geometry().right());
    paintStars(painter, place, stars_);
}

} // namespace orime
