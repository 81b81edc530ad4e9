#include "app/ui/common/tiles/feature_card.h"

#include <QPainter>

#include "app/render/figure_painter.h"

namespace orime {
namespace {

constexpr int kHeight = 168;
constexpr int kCardPadding = 20;
constexpr int kLargestPicture = 116;

} // namespace

FeatureCard::FeatureCard(const QString& title)
    : title_(new Label(title, TextStyle::Title)),
      line_(Label::paragraph({}, TextStyle::Small)),
      button_(new Button(tr("Play"), Button::Kind::Primary)) {
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(kHeight);
    button_->setMinimumWidth(92);
    content()->setContentsMargins(kCardPadding, 13, kCardPadding, 16);
    content()->setSpacing(2);
    content()->addWidget(title_);
    content()->addWidget(line_);
    content()->addStretch();
    content()->addWidget(button_, 0, Qt::AlignLeft);
}

void FeatureCard::setLine(const QString& line) {
    line_->setText(line);
    button_->setAccessibleName(button_->text() + ": " + title_->text());
    button_->setAccessibleDescription(line);
    update();
}

void FeatureCard::setPicture(Figure figure) {
    figure_ = std::move(figure);
    update();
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
        const double side = std::min({room.width(), room.height(), double{kLargestPicture}});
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
