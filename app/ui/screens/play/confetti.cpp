#include "app/ui/screens/play/confetti.h"

#include <cmath>

#include <QPainter>

#include "app/render/theme.h"
#include "generator/puzzle/random.h"

namespace orime {
namespace {

constexpr int kScraps = 90;
constexpr double kLasts = 2.4;
constexpr double kWaitsForFold = 0.2;
constexpr double kDrag = 2.6;

} // namespace

Confetti::Confetti(QWidget* over) : QWidget(over) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&seconds_, &Motion::finished, this, &QWidget::hide);
}

void Confetti::burst() {
    setGeometry(parentWidget()->rect());
    show();
    seconds_.run(-kWaitsForFold, kLasts, qRound(1000 * (kWaitsForFold + kLasts)));
    setVisible(seconds_.isRunning());
}

void Confetti::clear() {
    seconds_.stop();
    hide();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    const double time = seconds_.value();
    if (time <= 0) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setOpacity(std::min(1.0, (kLasts - time) * 2));
    // Each scrap's flight follows from the seed and the time alone: thrown, slowed by the air, then sinking.
    Random random(7);
    const double thrown = (1 - std::exp(-kDrag * time)) * std::min(width(), height()) / 100;
    for (int scrap = 0; scrap < kScraps; ++scrap) {
        const double speed = random.between(15, 75);
        const QPointF flight = QLineF::fromPolar(speed * thrown, random.between(-20, 200)).p2();
        const double sunk = random.between(8, 16) * time * time * height() / 200;
        const double spin = random.between(3, 9) * time + scrap;
        const double size = random.between(5, 9);
        const QPointF at = QRectF(rect()).center() + flight + QPointF(8 * std::sin(spin), sunk);
        painter.setTransform(QTransform()
                                 .translate(at.x(), at.y())
                                 .rotateRadians(spin / 2)
                                 .scale(size, size * std::cos(spin)));
        painter.setBrush(std::cos(spin) > -0.5 ? theme().dyes[scrap % theme().dyes.size()] : theme().back);
        painter.drawConvexPolygon(QPolygonF({{-1, -1}, {1, -1}, {1, 1}, {scrap % 2 == 0 ? -1.0 : 1.0, 1}}));
    }
}

} // namespace orime
