#include "app/ui/screens/studio/puzzle_grid.h"

#include <algorithm>
#include <utility>

#include <QApplication>
#include <QDrag>
#include <QKeyEvent>
#include <QPainter>
#include <QSet>

#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/render/text_line.h"
#include "app/render/theme.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/speech.h"

namespace orime {
namespace {

constexpr QSize kLeastCell(148, 168);

void paintTick(QPainter& painter, const QRect& card, bool isSelected) {
    constexpr double kTickRadius = 8;
    const QPointF centre = card.topLeft() + QPointF(17, 17);
    painter.setBrush(Qt::NoBrush);
    if (isSelected) {
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRoundedRect(card.adjusted(1, 1, -1, -1), kCardRadius, kCardRadius);
    }
    painter.setPen(QPen(isSelected ? theme().accent : theme().faded, 1.4));
    painter.setBrush(isSelected ? theme().accent : theme().card);
    painter.drawEllipse(centre, kTickRadius, kTickRadius);
    if (isSelected) {
        painter.setPen(QPen(theme().onAccent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-4, 0}, {-1, 3}, {4, -3}}).translated(centre));
    }
}

} // namespace

PuzzleGrid::PuzzleGrid(const Profile& profile, Use use)
    : TileGrid(tr("Puzzles")), use_(use), model_(new PackModel(profile, this)) {
    setModel(model_);
    setSelectionMode(MultiSelection);
    setGridSize(kLeastCell);
    connect(this, &TileList::rowChosen, this, &PuzzleGrid::press);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &PuzzleGrid::selectedChanged);
    if (use == Use::Arranging) {
        setDragDropMode(DropOnly); // see drag()
        connect(model_, &PackModel::moveRequested, this, &PuzzleGrid::moveRequested);
        Actions::add(Command::MoveEarlier, this, [this] {
            nudge(-1);
        })->setShortcutContext(Qt::WidgetShortcut);
        Actions::add(Command::MoveLater, this, [this] { nudge(1); })->setShortcutContext(Qt::WidgetShortcut);
    }
}

void PuzzleGrid::setPack(const KeptPackPtr& kept) {
    const KeptPackPtr before = model_->pack();
    const KeptPuzzle* current =
        currentIndex().isValid() ? before->puzzles[currentIndex().row()].get() : nullptr;
    int row = std::max(0, currentIndex().row());
    QSet<const KeptPuzzle*> wasSelected;
    wasSelected.reserve(selectedCount());
    for (const int selectedRow : selectedRows()) {
        wasSelected.insert(before->puzzles[selectedRow].get());
    }
    model_->setPack(kept);
    QItemSelection selection;
    for (int each = 0, runStart = 0; each < kept->size(); ++each) {
        row = kept->puzzles[each].get() == current ? each : row;
        if (!wasSelected.contains(kept->puzzles[each].get())) {
            runStart = each + 1;
        } else if (each + 1 == kept->size() || !wasSelected.contains(kept->puzzles[each + 1].get())) {
            selection.select(model_->index(runStart), model_->index(each));
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::Select);
    emit selectedChanged(); // a reset clears the selection in silence
    anchor_ = std::min(row, model_->rowCount() - 1);
    setCurrentIndex(model_->index(anchor_));
}

int PuzzleGrid::selectedCount() const {
    int count = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        count += range.height();
    }
    return count;
}

void PuzzleGrid::selectAll() {
    if (model_->rowCount() > 0) {
        selectBetween(0, model_->rowCount() - 1);
    }
}

QRect PuzzleGrid::tickOf(int row) const {
    return {visualRect(model_->index(row)).topLeft(), QSize(kTouchSize, kTouchSize)};
}

void PuzzleGrid::paintFace(QPainter& painter, const QRect& card, int row) const {
    const KeptPack& kept = *model_->pack();
    model_->appraiser().request(kept.puzzles[row]->key, kept.at(row));
    const int stars = model_->starsAt(row);
    paintTarget(painter, *kept.at(row).goal, card.adjusted(28, 10, -28, -68),
                stars > 0 ? theme().front : theme().faded);
    QRect line(card.left() + 4, card.bottom() - 63, card.width() - 8, 19);
    const auto write = [&](const QString& text, const QColor& colour) {
        writeLine(painter, line, Qt::AlignCenter, text, TextStyle::Small, colour);
        line.translate(0, line.height());
    };
    write(PackModel::titleOf(kept, row), theme().ink);
    write(model_->verdictAt(row), theme().muted);
    paintStars(painter, QRectF(line.left(), line.top() + 2, line.width(), 14), stars);
    paintTick(painter, card, selectionModel()->isSelected(model_->index(row)));
}

QSize PuzzleGrid::cellIn(QSize room) const {
    return {room.width() / std::max(1, room.width() / kLeastCell.width()), kLeastCell.height()};
}

void PuzzleGrid::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    if (Actions::isKeyOf(Command::SelectPuzzle, event->key()) && row >= 0) {
        toggle(row);
    } else if (Actions::isKeyOf(Command::Back, event->key()) && selectedCount() > 0 &&
               use_ != Use::Selecting) {
        clearSelection();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else {
        TileGrid::keyPressEvent(event);
        // Shift with a letter only looks for a name.
        if (event->modifiers().testFlag(Qt::ShiftModifier) && event->text().isEmpty() &&
            currentIndex().row() != row) {
            selectBetween(std::max(0, row), currentIndex().row());
        }
    }
}

void PuzzleGrid::mousePressEvent(QMouseEvent* event) {
    press_ = {event->pos(), event->modifiers()};
    TileGrid::mousePressEvent(event);
}

void PuzzleGrid::mouseMoveEvent(QMouseEvent* event) {
    // A finger scrolls instead.
    const bool isPulled = use_ == Use::Arranging && press_ && event->buttons() == Qt::LeftButton &&
                          event->deviceType() != QInputDevice::DeviceType::TouchScreen &&
                          (event->pos() - press_->at).manhattanLength() >= QApplication::startDragDistance();
    if (isPulled && indexAt(press_->at).isValid()) {
        drag(indexAt(std::exchange(press_, std::nullopt)->at));
    } else {
        TileGrid::mouseMoveEvent(event);
    }
}

void PuzzleGrid::mouseReleaseEvent(QMouseEvent* event) {
    TileGrid::mouseReleaseEvent(event);
    press_.reset();
}

void PuzzleGrid::hideEvent(QHideEvent* event) {
    model_->appraiser().rest();
    TileGrid::hideEvent(event);
}

void PuzzleGrid::press(int row) {
    const Qt::KeyboardModifiers held = press_ ? press_->held : Qt::NoModifier;
    const bool isOnTick = press_ && tickOf(row).contains(press_->at);
    if (held.testFlag(Qt::ShiftModifier)) {
        selectBetween(anchor_, row);
    } else if (use_ == Use::Selecting || selectedCount() > 0 || isOnTick ||
               held.testFlag(Qt::ControlModifier)) {
        toggle(row);
    } else {
        emit puzzleChosen(row);
    }
}

void PuzzleGrid::toggle(int row) {
    anchor_ = row;
    selectionModel()->select(model_->index(row), QItemSelectionModel::Toggle);
    announce(this, tr("%Ln selected", nullptr, selectedCount()));
}

void PuzzleGrid::selectBetween(int first, int second) {
    const QItemSelection range(model_->index(std::min(first, second)),
                               model_->index(std::max(first, second)));
    selectionModel()->select(range, QItemSelectionModel::Select);
    announce(this, tr("%Ln selected", nullptr, selectedCount()));
}

PackModel::Rows PuzzleGrid::selectedRows() const {
    // By ranges, since selectedIndexes() is slow over a very large pack.
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    PackModel::Rows rows;
    for (const QItemSelectionRange& range : std::as_const(ranges)) {
        for (int row = range.top(), last = range.bottom(); row <= last; ++row) {
            rows.push_back(row);
        }
    }
    return rows;
}

PackModel::Rows PuzzleGrid::rowsMovedWith(int row) const {
    return selectionModel()->isSelected(model_->index(row)) ? selectedRows() : PackModel::Rows{row};
}

void PuzzleGrid::nudge(int places) {
    if (currentIndex().isValid()) {
        const PackModel::Rows rows = rowsMovedWith(currentIndex().row());
        emit moveRequested(model_->puzzlesAt(rows), rows.front() + places);
        announce(this, tr("Now number %L1.").arg(currentIndex().row() + 1));
    }
}

/// The view's own startDrag() carries only what is selected, and removes it afterwards.
void PuzzleGrid::drag(const QModelIndex& index) {
    const QPixmap tile = viewport()->grab(visualRect(index));
    auto* drag = new QDrag(window()); // which outlives the drag, though this screen may not
    drag->setMimeData(model_->carry(rowsMovedWith(index.row())));
    drag->setPixmap(tile.scaled(tile.size() / 2, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    drag->exec(Qt::MoveAction);
}

} // namespace orime
