#include "app/ui/common/scroller.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QScroller>
#include <QStyleOptionSlider>

#include "app/render/theme.h"

namespace orime {
namespace {

class SlimBar : public QScrollBar {
public:
    SlimBar() { setAttribute(Qt::WA_OpaquePaintEvent, false); }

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
        painter.drawRoundedRect(QRectF(width() - 8, handle.top(), 5, handle.height()), 2.5, 2.5);
    }
};

} // namespace

Scroller::Scroller(QWidget* content, QWidget* parent) : QScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBar(new SlimBar);
    setWidget(content);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(viewport());
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (widget() != nullptr && widget()->isAncestorOf(focused)) {
            ensureWidgetVisible(focused, 0, kGap);
        }
    });
}

Scroller::~Scroller() {
    qApp->disconnect(this); // QWidget's destructor moves the focus
}

} // namespace orime
