#include "app/ui/screens/home/continue_bar.h"

#include <QPainter>

#include "app/render/target_painter.h"
#include "app/render/theme.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

ContinueBar::ContinueBar() {
    setFixedHeight(56);
    connect(this, &QAbstractButton::clicked, this, [this] { emit playRequested(PlayRequest(*request_)); });
}

void ContinueBar::offer(const QString& title, std::optional<PlayRequest> request) {
    setText(title);
    request_ = std::move(request);
    setAccessibleDescription(request_ ? Wording::describe(*request_) : QString());
    setVisible(request_.has_value());
    update();
}

void ContinueBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    paintTile(painter, *this, colours.card, colours.accent);
    paintTarget(painter, *request_->puzzle.goal, QRectF(kMargin, 8, 40, 40), colours.front);

    const QRect words = rect().adjusted(kMargin + 56, 9, -2 * kMargin - kGap, -9);
    painter.setFont(fontOf(TextStyle::Strong));
    painter.setPen(colours.ink);
    painter.drawText(words, Qt::AlignTop, text());
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(colours.muted);
    painter.drawText(
        words, Qt::AlignBottom,
        painter.fontMetrics().elidedText(Wording::describe(*request_), Qt::ElideRight, words.width()));

    painter.setPen(QPen(colours.accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({{-7, -8}, {0, 0}, {-7, 8}}).translated(width() - kMargin - 4, height() / 2.0));
}

} // namespace orime
