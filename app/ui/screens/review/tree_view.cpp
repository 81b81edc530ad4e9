#include "app/ui/screens/review/tree_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include "app/render/figure_painter.h"
#include "app/render/target_painter.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/common/controls/scroller.h"
#include "app/ui/screens/review/tree_model.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr QSize kTreeCell(68, 62);
/// Round a tile in its cell. The branches run on the left.
constexpr QMargins kRoundTile(14, 6, 2, 4);

class TreeDelegate : public QAbstractItemDelegate {
public:
    TreeDelegate(QTableView* view, const TreeModel& model)
        : QAbstractItemDelegate(view), view_(*view), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return kTreeCell;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintBranches(*painter, option.rect, index.row(), index.column());
        if (const std::optional<int> node = model_.nodeAt(index.row(), index.column())) {
            paintFold(*painter, option.rect - kRoundTile, *node, index == view_.currentIndex());
        }
        painter->restore();
    }

private:
    void paintBranches(QPainter& painter, const QRectF& cell, int row, int column) const {
        const QPointF fork(cell.left() + kRoundTile.left() / 2.0 - 1, (cell - kRoundTile).center().y());
        const std::optional<int> node = model_.nodeAt(row, column);
        painter.setPen(QPen(theme().faded, 2, Qt::SolidLine, Qt::RoundCap));
        if (node) {
            const bool isFirst = row == 0 || model_.nodeAt(row, column - 1);
            painter.drawLine(isFirst ? QPointF(cell.left(), fork.y()) : fork,
                             fork + QPointF(kRoundTile.left(), 0));
        }
        if (model_.nodeAt(row, column + 1) && node) {
            painter.drawLine(QPointF(cell.center().x(), fork.y()), QPointF(cell.right(), fork.y()));
        }
        if (row > 0 && model_.branchesBelow(row - 1, column)) {
            painter.drawLine(QPointF(fork.x(), cell.top()), fork);
        }
        if (model_.branchesBelow(row, column)) {
            painter.drawLine(fork, QPointF(fork.x(), cell.bottom()));
        }
    }

    void paintFold(QPainter& painter, const QRectF& tile, int node, bool isChosen) const {
        const ReviewSession& review = model_.review();
        const std::optional<Finding>& finding = review.findingOf(node);
        const bool rose = finding && finding->better;
        const QColor mark =
            !finding || finding->cost == 0 ? theme().accent : (rose ? theme().warning : theme().muted);
        painter.setPen(isChosen ? QPen(theme().accent, 3)
                                : QPen(rose ? mark : theme().border, rose ? 1.5 : 1));
        painter.setBrush(isChosen ? mixed(theme().card, theme().accent, 0.12) : theme().card);
        painter.drawRoundedRect(tile, 10, 10);

        const Figure paper = visiblePart(review.tree()[node].paper->figure());
        const Box frame = frameOf(paper, review.puzzle().goal->mode());
        paintFigure(painter, paper, Viewport::fitting(frame, tile.adjusted(6, 6, -6, -6)), theme().accent);
        if (isChosen && showsFocus(view_)) {
            paintFocusRing(painter, tile, 10);
        }
        if (finding) {
            paintCost(painter, QRectF(tile.right() - 21, tile.top() - 5, 23, 17), finding->cost, mark, rose);
        }
    }

    /// A tick, or the folds over par. It is filled where the cost rose.
    static void paintCost(QPainter& painter, const QRectF& badge, std::optional<int> cost,
                          const QColor& colour, bool rose) {
        painter.setPen(QPen(rose ? colour : theme().border, 1));
        painter.setBrush(rose ? colour : theme().card);
        painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
        painter.setPen(QPen(rose ? markOn(colour) : colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (cost == 0) {
            painter.drawPolyline(QPolygonF({{-4, 0}, {-1, 3}, {4, -3}}).translated(badge.center()));
        } else {
            painter.setFont(fontOf(TextStyle::Caption));
            painter.drawText(badge, Qt::AlignCenter,
                             cost ? u'+' + QLocale().toString(*cost) : QStringLiteral("?"));
        }
    }

    const QTableView& view_;
    const TreeModel& model_;
};

} // namespace

TreeView::TreeView(const ReviewSession& review) : model_(new TreeModel(review, this)) {
    setAccessibleName(tr("Every fold that was made"));
    setLayoutDirection(Qt::LeftToRight);
    setModel(model_);
    setItemDelegate(new TreeDelegate(this, *model_));
    for (const auto& [header, size] : {std::pair(horizontalHeader(), kTreeCell.width()),
                                       std::pair(verticalHeader(), kTreeCell.height())}) {
        header->hide();
        header->setDefaultSectionSize(size);
    }
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    makeSlim(*this);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

void TreeView::choose(int node) {
    setCurrentIndex(model_->indexOf(node));
}

QSize TreeView::sizeHint() const {
    constexpr QSize kMostCellsAskedFor(6, 2);
    const QSize cells = QSize(model_->columnCount(), model_->rowCount()).boundedTo(kMostCellsAskedFor);
    return {cells.width() * kTreeCell.width() + kGap + 4, cells.height() * kTreeCell.height() + kGap};
}

QSize TreeView::minimumSizeHint() const {
    return kTreeCell + QSize(kGap, kGap);
}

void TreeView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (const std::optional<int> node = model_->nodeAt(current.row(), current.column())) {
        emit chosen(*node);
    }
}

QModelIndex TreeView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const std::optional<int> node = model_->nodeAt(currentIndex().row(), currentIndex().column());
    if (!node || action != MoveLeft) {
        return QTableView::moveCursor(action, modifiers);
    }
    const int before = model_->review().tree()[*node].parent;
    return before == FoldTree::kFlatSheet ? currentIndex() : model_->indexOf(before);
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    noteKeyboardUse(*this);
    QTableView::keyPressEvent(event);
    viewport()->update(); // the ring may show for the first time
}

} // namespace orime
