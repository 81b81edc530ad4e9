#include "app/ui/screens/studio/puzzle_grid.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QScroller>

#include "app/player/progress/mode_names.h"
#include "app/render/stars.h"
#include "app/render/theme.h"
#include "app/ui/common/button.h"
#include "app/ui/common/card.h"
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
constexpr int kBetweenTiles = 10;

class Tile : public QAbstractItemDelegate {
public:
    Tile(const PackModel& model, QListView* view)
        : QAbstractItemDelegate(view), model_(model), view_(*view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return view_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect tile = option.rect.adjusted(0, 0, -kBetweenTiles, -kBetweenTiles);
        const int stars = model_.starsAt(index.row());
        painter->save();
        paintCard(*painter, tile);
        if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setBrush(withAlpha(theme().ink, 0.05));
            painter->drawRoundedRect(tile, kCardRadius, kCardRadius);
        }
        paintTarget(*painter, model_.goalAt(index.row()), tile.adjusted(14, 10, -14, -50),
                    stars > 0 ? theme().front : theme().faded);

        const QRect line(tile.left() + 8, tile.bottom() - 45, tile.width() - 16, 20);
        painter->setFont(fontOf(TextStyle::Small));
        painter->setPen(theme().ink);
        painter->drawText(
            line, Qt::AlignCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, line.width()));
        paintStars(*painter, QRectF(line.left(), line.bottom() + 3, line.width(), 14), stars);
        if (index == view_.currentIndex() && showsFocus(view_)) {
            paintFocusRing(*painter, tile, kCardRadius);
        }
        painter->restore();
    }

private:
    const PackModel& model_;
    const QListView& view_;
};

} // namespace

PuzzleGrid::PuzzleGrid(const Profile& profile, QWidget* parent)
    : QListView(parent), model_(new PackModel(profile, this)) {
    setAccessibleName(tr("Puzzles"));
    setModel(model_);
    setItemDelegate(new Tile(*model_, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize(kLeastCell);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    QScroller::grabGesture(viewport());
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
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

void PuzzleGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (currentIndex().isValid() && !event->isAutoRepeat()) {
            emit chosen(currentIndex().row());
        }
        return;
    }
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    QListView::keyPressEvent(event);
}

void PuzzleGrid::resizeEvent(QResizeEvent* event) {
    // Whole columns fill the width. The view keeps room for its bar whether or not that shows.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    setGridSize({room / std::max(1, room / kLeastCell.width()), kLeastCell.height()});
    QListView::resizeEvent(event);
}

} // namespace orime
