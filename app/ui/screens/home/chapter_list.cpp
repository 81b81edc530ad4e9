#include "app/ui/screens/home/chapter_list.h"

#include <QPainter>

#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/render/theme.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

/// Negative while the chapter is locked.
constexpr int kChapterStarsRole = Qt::UserRole;

} // namespace

ChapterList::ChapterList() : TileList(tr("Chapters"), 0), model_(new QStandardItemModel(this)) {
    setModel(model_);
    setGridSize({kTouchSize, kTouchSize});
}

void ChapterList::setCampaign(Mode mode, const Campaign& campaign, int current) {
    const QSignalBlocker quiet(this);
    model_->setRowCount(campaign.chapters());
    for (int chapter = 0; chapter < campaign.chapters(); ++chapter) {
        const bool isOpen = campaign.isOpen(chapter);
        auto* item = new QStandardItem(Wording::chapterTitle(mode, chapter));
        item->setData(isOpen ? campaign.starsIn(chapter) : -1, kChapterStarsRole);
        item->setAccessibleDescription(
            isOpen
                ? tr("%1 stars").arg(Wording::outOf(campaign.starsIn(chapter), campaign.mostStarsIn(chapter)))
                : tr("locked"));
        model_->setItem(chapter, item);
    }
    setCurrentIndex(model_->index(current, 0));
}

void ChapterList::paintFace(QPainter& painter, const QRect& card, int row) const {
    const QRect inner = card.adjusted(14, 0, -14, 0);
    const QRect tally(inner.right() - 36, inner.top(), 36, inner.height());
    const int stars = model_->item(row)->data(kChapterStarsRole).toInt();
    painter.setFont(fontOf(TextStyle::Strong));
    painter.setPen(stars < 0 ? theme().muted : theme().ink);
    painter.drawText(inner, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(model_->item(row)->text(), Qt::ElideRight,
                                                      inner.width() - (stars > 0 ? tally.width() : 14)));
    const QPointF mark(tally.right() - 4, tally.center().y() + 1);
    if (stars < 0) {
        paintLock(painter, mark);
    } else if (stars > 0) {
        painter.setFont(fontOf(TextStyle::Small));
        painter.setPen(theme().muted);
        painter.drawText(tally.adjusted(0, 0, -14, 0), Qt::AlignVCenter | Qt::AlignRight,
                         QLocale().toString(stars));
        paintStar(painter, mark, 6, true);
    }
}

void ChapterList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    TileList::currentChanged(current, previous);
    if (current.isValid()) {
        emit chapterChanged(current.row());
    }
}

} // namespace orime
