#include "app/ui/common/controls/scroller.h"

#include <algorithm>

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QScroller>
#include <QStyleOptionSlider>

#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"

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

/// Scrolls as little as shows that stretch, or the start of one that is too long to show.
void scrollToShow(QScrollBar& bar, int from, int length) {
    bar.setValue(std::min(std::max(bar.value(), from + length - bar.pageStep()), from));
}

QRect focusRectOf(const QWidget& focused) {
    const auto* list = qobject_cast<const QAbstractItemView*>(&focused);
    return list != nullptr && list->currentIndex().isValid() ? list->visualRect(list->currentIndex())
                                                             : focused.rect();
}

} // namespace

void makeSlim(QAbstractScrollArea& area) {
    area.setFrameShape(QFrame::NoFrame);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setHorizontalScrollBar(new SlimBar(Qt::Horizontal));
    area.setVerticalScrollBar(new SlimBar(Qt::Vertical));
    area.viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(area.viewport());
}

Scroller::Scroller(QVBoxLayout* column) : content_(new QWidget(viewport())), column_(column) {
    makeSlim(*this);
    QScroller::ungrabGesture(viewport());
    // These are set in arrange(). Left to Qt, a bar could stay for want of the room that it takes itself.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    column->setContentsMargins({});
    content_->setLayout(column);
    content_->installEventFilter(this);
    // Queued, since a screen that puts the focus somewhere as it opens is not laid out yet.
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (isAncestorOf(QApplication::focusWidget())) {
                revealFocus();
            }
        },
        Qt::QueuedConnection);
}

Scroller::Scroller(QWidget* content) : Scroller() {
    column_->addWidget(content);
}

void Scroller::revealFocus() {
    const QWidget* focused = QApplication::focusWidget();
    // What is being pressed must not move away under the pointer.
    if (focused == nullptr || !showsFocus(*focused) || QApplication::mouseButtons() != Qt::NoButton) {
        return;
    }
    reveal(*focused);
}

void Scroller::reveal(const QWidget& widget) {
    const QRect rect = focusRectOf(widget);
    for (QWidget* around = widget.parentWidget(); around != nullptr; around = around->parentWidget()) {
        const auto* scroller = qobject_cast<Scroller*>(around);
        if (scroller != nullptr && scroller->content_->isAncestorOf(&widget)) {
            const QPoint corner = widget.mapTo(scroller->content_, rect.topLeft());
            scrollToShow(*scroller->horizontalScrollBar(), corner.x(), rect.width());
            scrollToShow(*scroller->verticalScrollBar(), corner.y(), rect.height());
        }
    }
}

QSize Scroller::sizeHint() const {
    return minimumSizeHint();
}

QSize Scroller::minimumSizeHint() const {
    return {0, 0};
}

int Scroller::heightForWidth(int width) const {
    return column_->hasHeightForWidth() ? column_->heightForWidth(width) : column_->sizeHint().height();
}

bool Scroller::eventFilter(QObject* watched, QEvent* event) {
    if (watched == content_ && event->type() == QEvent::LayoutRequest) {
        arrange();
        if (hasHeightForWidth()) {
            updateGeometry();
        }
    }
    return QAbstractScrollArea::eventFilter(watched, event);
}

void Scroller::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Scroller::keyPressEvent(QKeyEvent* event) {
    if (verticalScrollBar()->maximum() > 0) {
        QAbstractScrollArea::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void Scroller::scrollContentsBy(int /*across*/, int /*down*/) {
    content_->move(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
}

QSize Scroller::leastSizeIn(int width) const {
    const QSize least = column_->minimumSize();
    return {least.width(),
            std::max(least.height(), column_->minimumHeightForWidth(std::max(width, least.width())))};
}

void Scroller::arrange() {
    QSize room = size();
    const bool isTooTall = leastSizeIn(room.width()).height() > room.height();
    room.rwidth() -= isTooTall ? verticalScrollBar()->sizeHint().width() : 0;
    const QSize least = leastSizeIn(room.width());
    const bool isTooWide = least.width() > room.width();
    room.rheight() -= isTooWide ? horizontalScrollBar()->sizeHint().height() : 0;

    content_->resize(least.expandedTo(room));
    const auto fit = [](QScrollBar& bar, int whole, int shown) {
        bar.setRange(0, whole - shown);
        bar.setPageStep(shown);
        bar.setSingleStep(kMargin);
    };
    fit(*verticalScrollBar(), content_->height(), room.height());
    fit(*horizontalScrollBar(), content_->width(), room.width());
    const auto policyOf = [](bool scrolls) {
        return scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff;
    };
    if (verticalScrollBarPolicy() != policyOf(isTooTall)) {
        // Only while it scrolls, so that a finger on the board is never taken for a swipe.
        if (isTooTall) {
            QScroller::grabGesture(viewport());
        } else {
            QScroller::ungrabGesture(viewport());
        }
        setVerticalScrollBarPolicy(policyOf(isTooTall));
    }
    if (horizontalScrollBarPolicy() != policyOf(isTooWide)) {
        setHorizontalScrollBarPolicy(policyOf(isTooWide));
    }
}

} // namespace orime
