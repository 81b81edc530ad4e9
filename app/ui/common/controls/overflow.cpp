#include "app/ui/common/controls/overflow.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QScrollBar>
#include <QScroller>

#include "app/render/theme.h"
#include "app/ui/common/controls/scroller.h"

namespace orime {
namespace {

/// Scrolls as little as shows that stretch, or the start of one that is too long to show.
void scrollToShow(QScrollBar& bar, int from, int length) {
    bar.setValue(std::min(std::max(bar.value(), from + length - bar.pageStep()), from));
}

} // namespace

Overflow::Overflow(QLayout* content) : content_(new QWidget(viewport())) {
    makeSlim(*this);
    QScroller::ungrabGesture(viewport());
    // These are set in arrange(). Left to Qt, a bar could stay for want of the room that it takes itself.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    content->setContentsMargins({});
    content_->setLayout(content);
    content_->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, content_,
            [this](const QWidget* /*before*/, const QWidget* focused) { reveal(focused); });
}

Overflow::~Overflow() {
    // The content outlives this part of the object, and the focus changes as it goes.
    disconnect(qApp, nullptr, content_, nullptr);
}

QSize Overflow::sizeHint() const {
    return minimumSizeHint();
}

QSize Overflow::minimumSizeHint() const {
    return {0, 0};
}

int Overflow::heightForWidth(int width) const {
    const QLayout& content = *content_->layout();
    return content.hasHeightForWidth() ? content.heightForWidth(width) : content.sizeHint().height();
}

bool Overflow::eventFilter(QObject* watched, QEvent* event) {
    if (watched == content_ && event->type() == QEvent::LayoutRequest) {
        arrange();
        if (hasHeightForWidth()) {
            updateGeometry();
        }
    }
    return QAbstractScrollArea::eventFilter(watched, event);
}

void Overflow::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Overflow::keyPressEvent(QKeyEvent* event) {
    if (verticalScrollBar()->maximum() > 0) {
        QAbstractScrollArea::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void Overflow::scrollContentsBy(int /*across*/, int /*down*/) {
    content_->move(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
}

QSize Overflow::leastSizeIn(int width) const {
    const QLayout& content = *content_->layout();
    const QSize least = content.minimumSize();
    return {least.width(),
            std::max(least.height(), content.minimumHeightForWidth(std::max(width, least.width())))};
}

void Overflow::arrange() {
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

void Overflow::reveal(const QWidget* focused) {
    if (content_->isAncestorOf(focused) && isVisible() &&
        window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        const QPoint corner = focused->mapTo(content_, QPoint());
        scrollToShow(*horizontalScrollBar(), corner.x(), focused->width());
        scrollToShow(*verticalScrollBar(), corner.y(), focused->height());
    }
}

} // namespace orime
