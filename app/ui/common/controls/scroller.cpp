#include "app/ui/common/controls/scroller.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QScrollBar>
#include <QScroller>
#include <QStyleOptionSlider>

#include "app/render/theme.h"

namespace orime {
namespace {

class SlimBar : public QScrollBar {
public:
    explicit SlimBar(Qt::Orientation way) : QScrollBar(way) {
        setAttribute(Qt::WA_OpaquePaintEvent, false);
        setContextMenuPolicy(Qt::NoContextMenu);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRect handle =
            style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarSlider, this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().faded);
        painter.drawRoundedRect(orientation() == Qt::Vertical
                                    ? QRectF(width() - 8, handle.top(), 5, handle.height())
                                    : QRectF(handle.left(), height() - 8, handle.width(), 5),
                                2.5, 2.5);
    }
};

/// Only where keys move the focus: a screen that puts it somewhere as it opens is not laid out yet.
class FocusFollower : public QObject {
public:
    explicit FocusFollower(QScrollArea* area) : QObject(area) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::FocusIn) {
            return false;
        }
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        auto* area = qobject_cast<QScrollArea*>(parent()); // null once it is being destroyed
        auto* focused = qobject_cast<QWidget*>(watched);
        if ((reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) && area != nullptr &&
            area->widget()->isAncestorOf(focused)) {
            area->ensureWidgetVisible(focused, 0, kGap);
        }
        return false;
    }
};

} // namespace

void makeSlim(QAbstractScrollArea& area) {
    area.setFrameShape(QFrame::NoFrame);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setHorizontalScrollBar(new SlimBar(Qt::Horizontal));
    area.setVerticalScrollBar(new SlimBar(Qt::Vertical));
    area.viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(area.viewport());
}

Scroller::Scroller(QWidget* content, QWidget* parent) : QScrollArea(parent) {
    makeSlim(*this);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded); // the last resort, where rows cannot wrap
    setWidgetResizable(true);
    setWidget(content);
    content->setAutoFillBackground(false);
    qApp->installEventFilter(new FocusFollower(this));
}

} // namespace orime
