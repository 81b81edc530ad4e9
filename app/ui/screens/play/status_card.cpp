#include "app/ui/screens/play/status_card.h"

#include <QPainter>

#include "app/render/stars.h"
#include "app/render/theme.h"

namespace orime {
namespace {

constexpr int kRowHeight = 22;

QString sizeOf(const Figure& figure) {
    return QStringLiteral("%1 × %2").arg(figure.bounds().width()).arg(figure.bounds().height());
}

} // namespace

StatusCard::StatusCard(QWidget* parent) : Card({}, parent) {
    setMinimumWidth(200);
}

void StatusCard::showStatus(const PlaySession& session) {
    const Position& position = session.attempt().position();
    const std::optional<int> percent = position.progress().percent;
    if (percent && percent != percent_) {
        shownPercent_.run(shownPercent_.value(), *percent, 450);
    }
    percent_ = percent;
    sizes_ = sizeOf(position.figure()) + QStringLiteral(" → ") + sizeOf(session.puzzle().goal->figure());
    foldsText_ = foldsText(session);
    folds_ = session.score().folds;
    par_ = session.par();
    // What a win by the very next fold would earn, or at par if that is further.
    stars_ = Score{std::max(par_, folds_ + 1), session.score().hints}.stars(par_);
    setMinimumHeight(percent_ ? 124 : 80);
    setAccessibleName((percent_ ? tr("Match %1%").arg(*percent_) : sizes_) + QStringLiteral(". ") +
                      foldsText_);
    update();
}

QString StatusCard::foldsText(const PlaySession& session) {
    return (session.parIsProven() ? tr("Folds %1 · par %2") : tr("Folds %1 · best known %2"))
        .arg(session.score().folds)
        .arg(session.par());
}

void StatusCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF inner = rect().marginsRemoved(content()->contentsMargins());
    painter.setPen(theme().muted);
    painter.setFont(fontOf(percent_ ? TextStyle::Caption : TextStyle::Body));
    painter.drawText(inner, Qt::AlignTop, percent_ ? tr("Match") : sizes_);
    paintStars(painter, QRectF(inner.right() - 48, inner.top(), 48, 14), stars_);
    if (percent_) {
        paintMatch(painter, inner.adjusted(0, 12, 0, -kRowHeight - 8));
    }
    paintFolds(painter, inner.adjusted(0, inner.height() - kRowHeight, 0, 0));
}

void StatusCard::paintMatch(QPainter& painter, const QRectF& area) const {
    constexpr double kBarHeight = 8;
    painter.setPen(theme().ink);
    painter.setFont(fontOf(TextStyle::Display));
    painter.drawText(area.adjusted(0, 0, 0, -kBarHeight), Qt::AlignVCenter,
                     tr("%1%").arg(qRound(shownPercent_.value())));
    QRectF bar = area.adjusted(0, area.height() - kBarHeight, 0, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().track);
    painter.drawRoundedRect(bar, kBarHeight / 2, kBarHeight / 2);
    bar.setWidth(bar.width() * shownPercent_.value() / 100);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(bar, kBarHeight / 2, kBarHeight / 2);
}

void StatusCard::paintFolds(QPainter& painter, const QRectF& row) const {
    painter.setPen(theme().ink);
    painter.setFont(fontOf(TextStyle::Strong));
    painter.drawText(row, Qt::AlignVCenter, foldsText_);
    const int dots = std::max(par_, folds_);
    const double room = row.width() - painter.fontMetrics().horizontalAdvance(foldsText_) - kGap;
    const double pitch = std::min(21.0, room / dots);
    if (pitch < 9) {
        return; // the text says it all
    }
    for (int dot = 0; dot < dots; ++dot) {
        const QColor colour = dot < par_ ? theme().accent : theme().warning;
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(dot < folds_ ? QBrush(colour) : QBrush());
        painter.drawEllipse(QPointF(row.right() - (dots - dot - 0.65) * pitch, row.center().y()), pitch / 3,
                            pitch / 3);
    }
}

} // namespace orime
