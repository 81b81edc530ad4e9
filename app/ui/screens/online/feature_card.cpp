#include "app/ui/screens/online/feature_card.h"

#include <QPainter>

#include "app/render/figure_painter.h"

namespace orime {
namespace {

constexpr int kFeatureHeight = 168;
constexpr int kCardPadding = 20;
constexpr int kLargestFeature = 116;

} // namespace

FeatureCard::FeatureCard(const QString& title, const QString& line, Figure picture)
    : line_(Label::paragraph(line, TextStyle::Small)),
      button_(new Button(title, Button::Kind::Primary)),
      figure_(std::move(picture)) {
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(kFeatureHeight);
    button_->setMinimumWidth(92);
    button_->setAccessibleDescription(line);
    content()->setContentsMargins(kCardPadding, 13, kCardPadding, 16);
    content()->setSpacing(2);
    content()->addWidget(new Label(title, TextStyle::Title));
    content()->addWidget(line_);
    content()->addStretch();
    content()->addWidget(button_, 0, Qt::AlignLeft);
}

void FeatureCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    paintFigure(painter, figure_, Viewport::fitting(figure_.bounds(), pictureRect()), theme().front);
}

/// Beside the text where there is room, and else below it.
QRectF FeatureCard::pictureRect() const {
    const auto squareBeside = [this](int left, int top) {
        const QRectF room(QPointF(left + kGap, top),
                          QPointF(width() - kCardPadding, height() - kCardPadding));
        const double side = std::min({room.width(), room.height(), double{kLargestFeature}});
        return QRectF(room.right() - side, room.center().y() - side / 2, side, side);
    };
    const int buttonRight = button_->geometry().right();
    int textRight = 0;
    for (const QLabel* label : findChildren<QLabel*>()) {
        textRight = std::max(textRight, kCardPadding + label->sizeHint().width());
    }
    const QRectF beside = squareBeside(std::max(buttonRight, textRight), kCardPadding);
    const QRectF below = squareBeside(buttonRight, line_->geometry().bottom() + 8);
    return beside.width() > below.width() ? beside : below;
}

} // namespace orime
