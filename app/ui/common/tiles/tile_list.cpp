#include "app/ui/common/tiles/tile_list.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>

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
        const QRect card = option.rect.adjusted(0, 0, list_.isWrapping() ? -gap_ : 0, -gap_);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (list_.hasCard(index.row())) {
            paintCard(*painter, card);
        }
        if (option.state.testFlag(QStyle::State_MouseOver)) {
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
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit rowChosen(index.row()); });
}

void TileList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (currentIndex().isValid() && !event->isAutoRepeat()) {
            emit rowChosen(currentIndex().row());
        }
        return;
    }
    noteKeyboardUse(*this);
    QListView::keyPressEvent(event);
}

} // namespace orime
