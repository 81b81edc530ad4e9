#include "app/ui/common/controls/text_field.h"

#include <QPainter>

#include "app/render/theme.h"
#include "app/ui/common/controls/scroller.h"

namespace orime {

TextField::TextField(const QString& name, QWidget* parent) : QLineEdit(parent) {
    setAccessibleName(name);
    setFrame(false);
    setMinimumHeight(kTouchSize);
    setTextMargins(kGap, 0, kGap, 0);
    // A dialog opens at its start, which in a low window may leave the field with the focus out of view.
    connect(this, &QLineEdit::textEdited, this, [this] { Scroller::reveal(*this); });
}

void TextField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().accent, 2) : QPen(theme().faded, 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
}

} // namespace orime
