#include "app/ui/online/set_list.h"

#include <array>

#include <QPainter>

#include "app/render/text_line.h"
#include "app/render/theme.h"
#include "app/ui/online/set_words.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

SetList::SetList() : TileList(tr("Sets"), kRowGap), model_(new QStandardItemModel(0, 1, this)) {
    setModel(model_);
    setEditTriggers(NoEditTriggers);
    setGridSize({kTouchSize, kRowHeight});
    connect(this, &TileList::rowChosen, this,
            [this](int row) { emit chosen(std::string(rows_.at(row).set)); });
}

void SetList::setSets(const std::vector<client::GroupSet>& sets, const SetProgress& progress, Date today) {
    const bool namesGroups = !sets.empty() && sets.front().group != sets.back().group;
    rows_.clear();
    for (const client::GroupSet& set : sets) {
        Row& row = rows_.emplace_back(rowOf(set, progress, today));
        if (namesGroups) {
            row.name = Wording::listed({QString::fromStdString(set.groupName), row.name});
        }
    }
    model_->setRowCount(static_cast<int>(rows_.size()));
    for (int row = 0; row < std::ssize(rows_); ++row) {
        QStandardItem* item = model_->itemFromIndex(model_->index(row, 0));
        item->setText(rows_[row].name);
        item->setAccessibleDescription(rows_[row].line);
    }
    viewport()->update();
}

SetList::Row SetList::rowOf(const client::GroupSet& set, const SetProgress& progress, Date today) {
    const protocol::SetContents& contents = set.contents;
    const int count = static_cast<int>(contents.puzzles.size());
    Row row{.set = contents.id,
            .name = QString::fromStdString(contents.name),
            .line = Wording::listed(
                {SetWords::wins(progress.winsIn(contents), count), SetWords::due(contents, today)}),
            .isOverdue = progress.isOverdue(contents, today)};
    for (int puzzle = 1; puzzle <= count; ++puzzle) {
        const SetLog* log = progress.logAt(contents, puzzle);
        row.marks.push_back(log == nullptr ? Mark::Untried : (log->result ? Mark::Won : Mark::Tried));
    }
    return row;
}

void SetList::paintFace(QPainter& painter, const QRect& card, int row) const {
    constexpr int kMarkHeight = 5;
    const Row& shown = rows_.at(row);
    const QRect inner = card.adjusted(17, 9, -17, -12);
    painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-5, -6}, {0, 0}, {-5, 6}}).translated(inner.right(), inner.top() + 11));
    writeLine(painter, inner.adjusted(0, 1, -kGap, 0), Qt::AlignTop, shown.name, TextStyle::Strong,
              theme().ink);
    writeLine(painter, inner.adjusted(0, 23, 8, 0), Qt::AlignTop, shown.line, TextStyle::Small,
              shown.isOverdue ? theme().warning : theme().muted);

    const double step = inner.width() / static_cast<double>(shown.marks.size());
    const std::array colours{theme().track, mixed(theme().track, theme().front, 0.35), theme().front};
    QRectF place(inner.left(), inner.bottom() - kMarkHeight, step - std::min(4.0, step / 4), kMarkHeight);
    painter.setPen(Qt::NoPen);
    for (const Mark mark : shown.marks) {
        painter.setBrush(colours.at(static_cast<std::size_t>(mark)));
        painter.drawRoundedRect(place, 2, 2);
        place.translate(step, 0);
    }
}

} // namespace orime
