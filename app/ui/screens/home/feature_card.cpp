#include "app/ui/screens/home/feature_card.h"

#include <QPainter>

#include "app/render/figure_painter.h"
#include "app/render/stars.h"

namespace orime {
namespace {

constexpr int kHeight = 178;
constexpr int kPadding = 20;
constexpr int kStarsHeight = 15;
constexpr int kLargestPicture = 116;

} // namespace

FeatureCard::FeatureCard(const QString& title)
    : title_(new Label(title, TextStyle::Title)),
      line_(new Label({}, TextStyle::Small)),
      button_(new Button(tr("Play"), Button::Kind::Primary)) {
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(kHeight);
    button_->setMinimumWidth(92);
    content()->setContentsMargins(kPadding, kPadding - 2, kPadding, kPadding);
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

void FeatureCard::setPicture(Figure figure, int stars) {
    figure_ = std::move(figure);
    stars_ = stars;
    update();
}

Button* FeatureCard::addLink(const QString& text) {
    auto* link = new Button(text, Button::Kind::Link, this);
    link->setFont(fontOf(TextStyle::Small));
    link->setAccessibleName(text + ": " + title_->text());
    content()->insertWidget(content()->indexOf(button_), link, 0, Qt::AlignLeft);
    return link;
}

void FeatureCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    QRectF picture = pictureRect();
    if (stars_ > 0) {
        paintStars(painter, picture.adjusted(0, picture.height() - kStarsHeight, 0, 0), stars_);
        picture.adjust(0, 0, 0, -kStarsHeight - 8);
    }
    paintFigure(painter, figure_, Viewport::fitting(figure_.bounds(), picture), theme().front);
}

/// Beside the text where there is room, and else below it.
QRectF FeatureCard::pictureRect() const {
    const auto squareBeside = [this](int left, int top) {
        const QRectF room(QPointF(left + kGap, top), QPointF(width() - kPadding, height() - kPadding));
        const double side = std::min({room.width(), room.height(), double{kLargestPicture}});
        return QRectF(room.right() - side, room.center().y() - side / 2, side, side);
    };
    const int buttonRight = button_->geometry().right();
    const int textRight = kPadding + std::max(title_->sizeHint().width(), line_->sizeHint().width());
    const QRectF beside = squareBeside(std::max(buttonRight, textRight), kPadding);
    const QRectF below = squareBeside(buttonRight, line_->geometry().bottom() + 8);
    return beside.width() > below.width() ? beside : below;
}

} // namespace orime
