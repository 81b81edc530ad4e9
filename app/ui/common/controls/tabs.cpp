#include "app/ui/common/controls/tabs.h"

#include <QCoreApplication>
#include <QPainter>
#include <QWheelEvent>

#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"

namespace orime {

Tabs::Tabs(const QString& name, const QStringList& titles, int current) : titles_(titles) {
    setAccessibleName(name);
    setFont(fontOf(TextStyle::Strong));
    setCursor(Qt::PointingHandCursor);
    setDrawBase(false);
    setExpanding(false);
    setUsesScrollButtons(false);
    for (const QString& title : titles) {
        addTab(title);
    }
    setCurrentIndex(current);
}

void Tabs::setFlagged(int tab, bool isFlagged) {
    const QString& title = titles_.at(tab);
    setTabText(tab, isFlagged ? title + QStringLiteral(" •") : title);
    setAccessibleTabName(
        tab, isFlagged ? QCoreApplication::translate("Tabs", "%1, needs a look").arg(title) : title);
}

QSize Tabs::tabSizeHint(int index) const {
    return {std::max(kTouchSize, fontMetrics().horizontalAdvance(tabText(index)) + 2 * kGap), kTouchSize};
}

void Tabs::keyPressEvent(QKeyEvent* event) {
    noteKeyboardUse(*this);
    if (event->key() != Qt::Key_Down) {
        QTabBar::keyPressEvent(event);
    } else if (below_) {
        below_->setFocus(Qt::TabFocusReason);
    } else {
        focusNextChild();
    }
}

void Tabs::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count(); ++index) {
        painter.setPen(index == currentIndex() ? theme().ink : theme().muted);
        painter.drawText(tabRect(index), Qt::AlignCenter, tabText(index));
    }
    const QRect open = tabRect(currentIndex());
    painter.fillRect(open.adjusted(kGap, open.height() - 7, -kGap, -4), theme().front);
    if (showsFocus(*this)) {
        paintFocusRing(painter, open, kGap - 1);
    }
}

void Tabs::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace orime
