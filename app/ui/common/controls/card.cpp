#include "app/ui/common/controls/card.h"

#include <QPainter>

#include "app/ui/common/controls/label.h"

namespace orime {

Card::Card(const QString& caption, QWidget* parent) : QWidget(parent), content_(new QVBoxLayout(this)) {
    content_->setContentsMargins(18, 14, 18, 14);
    content_->setSpacing(6);
    if (!caption.isEmpty()) {
        content_->addWidget(new Label(caption, TextStyle::Caption));
        setAccessibleName(caption);
    }
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCard(painter, rect());
}

void paintCard(QPainter& painter, const QRectF& rect) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), kCardRadius, kCardRadius);
}

} // namespace orime
