#include "app/ui/screens/play/win_card.h"

#include <QPainter>

#include "app/render/stars.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/play/status_card.h"

namespace orime {

WinCard::WinCard(QWidget* parent)
    : Card({}, parent),
      starRoom_(new QWidget),
      verdict_(new Label({}, TextStyle::Title)),
      triesRoom_(new QWidget),
      details_(Label::paragraph({})),
      remark_(Label::paragraph({}, TextStyle::Strong)),
      actions_(new QGridLayout) {
    starRoom_->setFixedHeight(48);
    verdict_->setAlignment(Qt::AlignCenter);
    details_->setAlignment(Qt::AlignCenter);
    details_->setEmphasis(Emphasis::Muted);
    actions_->setSpacing(6);
    content()->addWidget(starRoom_);
    content()->addWidget(verdict_);
    triesRoom_->setFixedHeight(24);
    remark_->setAlignment(Qt::AlignCenter);
    content()->addWidget(triesRoom_);
    content()->addWidget(details_);
    content()->addWidget(remark_);
    remark_->hide();
    content()->addLayout(actions_);
}

void WinCard::setActions(const std::vector<WinAction>& actions) {
    while (const QLayoutItem* item = actions_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater(); // its own click may have brought us here
        delete item;
    }
    const int count = static_cast<int>(actions.size());
    for (int i = 0; i < count; ++i) {
        auto* button = new Button(actions[i].text, i == 0 ? Button::Kind::Primary : Button::Kind::Plain);
        connect(button, &Button::clicked, this, actions[i].run);
        // The main action has a row to itself, and the others go in pairs.
        const bool isLeft = i == 0 || i % 2 == 1;
        const bool isAlone = i == 0 || (isLeft && i == count - 1);
        actions_->addWidget(button, (i + 1) / 2, isLeft ? 0 : 1, 1, isAlone ? 2 : 1);
    }
}

void WinCard::showResult(const PlaySession& session) {
    stars_ = session.score().stars(session.par());
    const std::array verdicts{tr("Folded"), tr("Well folded"), tr("Perfect!")};
    story_ = storyOf(session.attempt().moves());
    story_.insert(story_.begin(), session.earlierTries(), Try{.stayed = false});
    const int tries = session.tries();
    verdict_->setText(verdicts[stars_ - 1]);
    const int hints = session.score().hints;
    details_->setText(StatusCard::foldsText(session) + u'\n' +
                      Wording::listed({isClean(session.score(), tries, session.par())
                                           ? tr("Clean: every try was right")
                                           : Wording::effort(tries, session.score().folds),
                                       tries > session.score().folds
                                           ? tr("%1 taken back").arg(tries - session.score().folds)
                                           : QString(),
                                       hints > 0 ? tr("%n hint(s)", nullptr, hints) : QString()}));
    setAccessibleName(
        QStringList{verdict_->text(), tr("%n star(s)", nullptr, stars_), details_->text()}.join(u'\n'));
    update();
}

void WinCard::setRemark(const QString& remark) {
    remark_->setText(remark);
    remark_->setHidden(remark.isEmpty());
    setAccessibleDescription(remark);
}

void WinCard::celebrate() {
    starsIn_.run(-1, kMaxStars, 1100);
    if (actions_->count() > 0) {
        actions_->itemAt(0)->widget()->setFocus();
    }
}

void WinCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    constexpr double kRadius = 20;
    for (int star = 0; star < kMaxStars; ++star) {
        const QPointF centre =
            QRectF(starRoom_->geometry()).center() + QPointF((star - 1) * 2.5 * kRadius, 2);
        paintStar(painter, centre, kRadius, false);
        const double grown = std::clamp(starsIn_.value() - star, 0.0, 1.0);
        if (star < stars_ && grown > 0) {
            paintStar(painter, centre, kRadius * QEasingCurve(QEasingCurve::OutBack).valueForProgress(grown),
                      true);
        }
    }
    paintTries(painter);
}

/// A fold that stayed is a filled square, and one that was taken back a pale one.
void WinCard::paintTries(QPainter& painter) const {
    const QRectF room = triesRoom_->geometry();
    const double pitch =
        std::min(room.height(), room.width() / static_cast<double>(std::max<std::size_t>(1, story_.size())));
    QRectF square(room.center().x() - pitch * static_cast<double>(story_.size()) / 2 + pitch / 12,
                  room.top() + 2, pitch * 5 / 6, room.height() - 4);
    painter.setPen(Qt::NoPen);
    for (const Try& made : story_) {
        painter.setBrush(made.stayed ? theme().accent : theme().track);
        painter.drawRoundedRect(square, pitch / 5, pitch / 5);
        square.translate(pitch, 0);
    }
}

} // namespace orime
