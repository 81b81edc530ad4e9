#include "app/ui/screens/play/tool_button.h"

#include <QPainter>
#include <QPainterPath>

#include "app/render/theme.h"

namespace orime {
namespace {

/// Round the origin, and about 18 pixels across.
QPainterPath strokesOf(ToolButton::Sign sign) {
    using enum ToolButton::Sign;
    QPainterPath path;
    switch (sign) {
        case Undo:
            path.addPolygon(QPolygonF({{-3, -8}, {-7, -4}, {-3, 0}}));
            path.moveTo(-7, -4);
            path.arcTo(-3, -4, 11, 11, 90, -180);
            path.lineTo(-3, 7);
            break;
        case Redo:
            return QTransform::fromScale(-1, 1).map(strokesOf(Undo));
        case Reset:
            path.addPolygon(QPolygonF({{-8, -8}, {-8, -3}, {-3, -3}}));
            path.moveTo(-8, -3);
            path.arcTo(-8, -8, 16, 16, 140, -305);
            break;
        case Backwards: // a folded sheet that opens again
            path.addPolygon(QPolygonF({{8, -8}, {8, 8}, {-8, 8}, {8, -8}}));
            path.addPolygon(QPolygonF({{-8, -2}, {-8, -8}, {-2, -8}}));
            path.moveTo(-8, -8);
            path.lineTo(-3, -3);
            break;
    }
    return path;
}

} // namespace

ToolButton::ToolButton(QAction* action, Sign sign) : sign_(sign) {
    setFixedSize(kTouchSize, kTouchSize);
    const auto follow = [this, action] {
        setText(action->text());
        setToolTip(
            QStringLiteral("%1 (%2)").arg(text(), action->shortcut().toString(QKeySequence::NativeText)));
        setEnabled(action->isEnabled());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
}

void ToolButton::setLit(bool isLit) {
    isLit_ = isLit;
    update();
}

void ToolButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintTile(painter, *this, isLit_ ? theme().accent : theme().card,
              isLit_ ? theme().accent : theme().border);
    const QColor ink = isLit_ ? theme().onAccent : theme().ink;
    painter.translate(QRectF(rect()).center());
    painter.strokePath(strokesOf(sign_), QPen(isEnabled() ? ink : theme().faded, 2, Qt::SolidLine,
                                              Qt::RoundCap, Qt::RoundJoin));
}

} // namespace orime
