#include "app/ui/screens/play/status_line.h"

#include <QPainter>

#include "app/render/stars.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

constexpr QSize kStarsInReach(62, 16);

QString sizeOf(const Figure& figure) {
    return QStringLiteral("%1 × %2").arg(figure.bounds().width()).arg(figure.bounds().height());
}

QString progressOf(const Attempt& attempt) {
    const Progress progress = attempt.position().progress();
    if (progress.lines) {
        return StatusLine::tr("%n line(s)", nullptr, *progress.lines);
    }
    return progress.percent ? StatusLine::tr("match %1%").arg(*progress.percent)
                            : sizeOf(attempt.position().figure()) + QStringLiteral(" → ") +
                                  sizeOf(attempt.goal()->figure());
}

} // namespace

StatusLine::StatusLine() : Label({}, TextStyle::Small) {
    setContentsMargins(0, 0, kStarsInReach.width() + kGap / 2, 0);
    setMinimumHeight(kTouchSize);
}

void StatusLine::showStatus(const PlaySession& session) {
    const Attempt& attempt = session.attempt();
    const int tries = session.tries();
    setText(Wording::listed({tries > session.score().folds ? tr("%1 tried").arg(tries) : QString(),
                             progressOf(attempt), parText(session)}));
    stars_ = session.isScored() ? session.starsInReach() : 0;
    setAccessibleName(Wording::listed({tr("%n fold(s)", nullptr, session.score().folds), text(),
                                       stars_ > 0 ? tr("%n star(s) in reach", nullptr, stars_) : QString()}));
    update();
}

QString StatusLine::parText(const PlaySession& session) {
    return session.parIsProven() ? Wording::par(session.par()) : tr("best known %L1").arg(session.par());
}

void StatusLine::paintEvent(QPaintEvent* event) {
    Label::paintEvent(event);
    QPainter painter(this);
    QRectF place({}, QSizeF(kStarsInReach));
    place.moveCenter(QRectF(rect()).center());
    place.moveRight(width());
    if (stars_ > 0) {
        paintStars(painter, place, stars_);
    }
}

} // namespace orime
