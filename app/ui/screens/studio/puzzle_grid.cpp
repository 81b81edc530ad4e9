#include "app/ui/screens/studio/puzzle_grid.h"

#include <QAbstractItemDelegate>

#include "app/player/progress/mode_names.h"
#include "app/render/stars.h"
#include "app/render/theme.h"
#include "app/ui/common/puzzle_tile.h"

namespace orime {

class PackModel : public QAbstractListModel {
public:
    PackModel(const Profile& profile, QObject* parent) : QAbstractListModel(parent), profile_(profile) {}

    void setPack(KeptPackPtr kept) {
        beginResetModel();
        kept_ = std::move(kept);
        endResetModel();
    }

    const Goal& goalAt(int row) const { return *kept_->pack.puzzles[row].goal; }
    int starsAt(int row) const { return profile_.bestStars(kept_->keys[row]); }

    int rowCount(const QModelIndex& parent) const override {
        return kept_ && !parent.isValid() ? static_cast<int>(kept_->keys.size()) : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const int row = index.row();
        if (role == Qt::DisplayRole) {
            return PuzzleGrid::titleOf(kept_->pack, row);
        }
        if (role == Qt::AccessibleTextRole) {
            return PuzzleGrid::tr("%1, %2, %n star(s)", nullptr, starsAt(row))
                .arg(PuzzleGrid::titleOf(kept_->pack, row), titleOf(goalAt(row).mode()));
        }
        return {};
    }

private:
    const Profile& profile_;
    KeptPackPtr kept_;
};

namespace {

constexpr QSize kLeastCell(132, 148);

} // namespace

PuzzleGrid::PuzzleGrid(const Profile& profile)
    : TileList(tr("Puzzles")), model_(new PackModel(profile, this)) {
    setModel(model_);

    setFlow(LeftToRight);
    setWrapping(true);

    setGridSize(kLeastCell);

    connect(&profile, &Profile::progressChanged, viewport(), qOverload<>(&QWidget::update));
}

void PuzzleGrid::setPack(const KeptPackPtr& kept) {
    const int row = std::max(0, currentIndex().row());
    model_->setPack(kept);
    setCurrentIndex(model_->index(std::min(row, model_->rowCount({}) - 1)));
}

QString PuzzleGrid::titleOf(const Pack& pack, int index) {
    const std::string& name = pack.puzzles[index].name;
    return name.empty() ? tr("Puzzle %1").arg(index + 1) : QString::fromStdString(name);
}

void PuzzleGrid::paintFace(QPainter& painter, const QRect& card, int row) const {
    const int stars = model_->starsAt(row);
    paintTarget(painter, model_->goalAt(row), card.adjusted(14, 10, -14, -50),
                stars > 0 ? theme().front : theme().faded);
    const QRect line(card.left() + 8, card.bottom() - 45, card.width() - 16, 20);
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(theme().ink);
    painter.drawText(
        line, Qt::AlignCenter,
        painter.fontMetrics().elidedText(model_->index(row).data().toString(), Qt::ElideRight, line.width()));
    paintStars(painter, QRectF(line.left(), line.bottom() + 3, line.width(), 14), stars);
}

void PuzzleGrid::resizeEvent(QResizeEvent* event) {
    // Whole columns fill the width. The view keeps room for its bar whether or not that shows.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    setGridSize({room / std::max(1, room / kLeastCell.width()), kLeastCell.height()});
    TileList::resizeEvent(event);
}

} // namespace orime
