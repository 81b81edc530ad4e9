#include "app/ui/common/tiles/tile_list.h"

#include <algorithm>

#include <QAbstractItemDelegate>
#include <QAccessible>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

#include "app/render/theme.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/common/controls/scroller.h"

namespace orime {
namespace {

class TileDelegate : public QAbstractItemDelegate {
public:
    TileDelegate(TileList* list, int gap) : QAbstractItemDelegate(list), list_(*list), gap_(gap) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return list_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        // Side by side, the cards share the gaps so that the outer ones reach the list's edges.
        const int whole = std::max(1, list_.viewport()->width());
        const int before = gap_ * option.rect.left() / whole;
        const int after = gap_ - gap_ * (option.rect.right() + 1) / whole;
        const QRect card = option.rect.adjusted(before, 0, list_.isWrapping() ? -after : 0, -gap_);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (list_.hasCard(index.row())) {
            paintCard(*painter, card);
        }
        if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)) {
            painter->setBrush(withAlpha(theme().ink, 0.05));
            painter->drawRoundedRect(card, kCardRadius, kCardRadius);
        }
        list_.paintFace(*painter, card, index.row());
        if (index == list_.currentIndex() && showsFocus(list_)) {
            paintFocusRing(*painter, card, kCardRadius);
        }
        painter->restore();
    }

private:
    const TileList& list_;
    int gap_;
};

} // namespace

TileList::TileList(const QString& name, int gap) {
    setAccessibleName(name);
    setItemDelegate(new TileDelegate(this, gap));
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    makeSlim(*this);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, &TileList::choose);
}

void TileList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->matches(QKeySequence::Back)) {
        event->ignore();
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) {
        noteKeyboardUse(*this);
        QListView::keyPressEvent(event);
        viewport()->update(); // the ring may show for the first time
        Scroller::revealFocus();
    } else if (!event->isAutoRepeat()) {
        choose(currentIndex());
    }
}

void TileList::focusInEvent(QFocusEvent* event) {
    QListView::focusInEvent(event);
    // Qt is about to tell screen readers of the list alone, and not of the item that Enter would choose.
    QTimer::singleShot(0, this, [this] {
        if (QAccessible::isActive() && hasFocus() && currentIndex().isValid()) {
            QAccessibleEvent item(this, QAccessible::Focus);
            item.setChild(currentIndex().row());
            QAccessible::updateAccessibility(&item);
        }
    });
}

void TileList::mousePressEvent(QMouseEvent* event) {
    pressedOnScreen_ = event->globalPosition();
    QListView::mousePressEvent(event);
}

void TileList::mouseReleaseEvent(QMouseEvent* event) {
    // A page scrolls with the finger, so a swipe ends on the tile where it began. That is no click.
    const bool isSwipe =
        event->deviceType() == QInputDevice::DeviceType::TouchScreen &&
        (event->globalPosition() - pressedOnScreen_).manhattanLength() >= QApplication::startDragDistance();
    const QSignalBlocker quiet(isSwipe ? this : nullptr);
    QListView::mouseReleaseEvent(event);
}

void TileList::choose(const QModelIndex& index) {
    if (index.flags().testFlag(Qt::ItemIsEnabled)) {
        emit rowChosen(index.row());
    }
}

} // namespace orime
