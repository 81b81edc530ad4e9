#include "app/ui/screens/studio/puzzle_grid.h"

#include <algorithm>

#include <QKeyEvent>
#include <QPainter>

#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/render/theme.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/speech.h"
#include "app/ui/screens/studio/tile_dragger.h"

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
    : TileList(tr("Puzzles")), use_(use), model_(new PackModel(profile, this)) {
    setModel(model_);
    setFlow(LeftToRight);
    setWrapping(true);
    setGridSize(kLeastCell);
    connect(this, &TileList::rowChosen, this, &PuzzleGrid::press);
    connect(model_, &PackModel::selectedChanged, this, &PuzzleGrid::selectedChanged);
    if (use == Use::Arranging) {
        dragger_ = new TileDragger(this);
        connect(dragger_, &TileDragger::dropped, this, &PuzzleGrid::drop);
        Actions::add(Command::MoveEarlier, this, [this] {
            nudge(-1);
        })->setShortcutContext(Qt::WidgetShortcut);
        Actions::add(Command::MoveLater, this, [this] { nudge(1); })->setShortcutContext(Qt::WidgetShortcut);
    }
}

void PuzzleGrid::setPack(const KeptPackPtr& kept) {
    int row = std::max(0, currentIndex().row());
    if (currentIndex().isValid()) {
        if (const auto same = std::ranges::find(kept->keys, model_->pack()->keys[row]);
            same != kept->keys.end()) {
            row = static_cast<int>(same - kept->keys.begin());
        }
    }
    model_->setPack(kept);
    anchor_ = std::min(row, model_->rowCount() - 1);
    setCurrentIndex(model_->index(anchor_));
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
    model_->appraiser().request(kept.keys[row], kept.pack.puzzles[row]);
    if (dragger_ != nullptr && dragger_->carried() && rowsMovedWith(*dragger_->carried()).contains(row)) {
        painter.setOpacity(0.3);
    }
    const int stars = model_->starsAt(row);
    paintTarget(painter, *kept.pack.puzzles[row].goal, card.adjusted(28, 10, -28, -68),
                stars > 0 ? theme().front : theme().faded);
    QRect line(card.left() + 4, card.bottom() - 63, card.width() - 8, 19);
    painter.setFont(fontOf(TextStyle::Small));
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
    };
    write(PackModel::titleOf(kept.pack, row), theme().ink);
    write(model_->verdictAt(row), theme().muted);
    paintStars(painter, QRectF(line.left(), line.top() + 2, line.width(), 14), stars);
    paintTick(painter, card, model_->selected().contains(row));
}

void PuzzleGrid::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    if (Actions::isKeyOf(Command::SelectPuzzle, event->key()) && row >= 0) {
        toggle(row);
    } else if (Actions::isKeyOf(Command::Back, event->key()) && selectedCount() > 0 &&
               use_ != Use::Selecting) {
        selectNone();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else {
        TileList::keyPressEvent(event);
        // Shift with a letter only looks for a name.
        if (event->modifiers().testFlag(Qt::ShiftModifier) && event->text().isEmpty() &&
            currentIndex().row() != row) {
            selectBetween(std::max(0, row), currentIndex().row());
        }
    }
}

void PuzzleGrid::mouseReleaseEvent(QMouseEvent* event) {
    release_ = event;
    TileList::mouseReleaseEvent(event);
    release_ = nullptr;
}

void PuzzleGrid::paintEvent(QPaintEvent* event) {
    TileList::paintEvent(event);
    if (dragger_ != nullptr) {
        QPainter painter(viewport());
        dragger_->paint(painter);
    }
}

void PuzzleGrid::resizeEvent(QResizeEvent* event) {
    // Whole columns fill the width. The view keeps room for its bar whether or not that shows.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    setGridSize({room / std::max(1, room / kLeastCell.width()), kLeastCell.height()});
    TileList::resizeEvent(event);
}

void PuzzleGrid::hideEvent(QHideEvent* event) {
    model_->appraiser().rest();
    TileList::hideEvent(event);
}

void PuzzleGrid::press(int row) {
    const Qt::KeyboardModifiers held = release_ != nullptr ? release_->modifiers() : Qt::NoModifier;
    const bool isOnTick = release_ != nullptr && tickOf(row).contains(release_->pos());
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
    std::set<int> rows = model_->selected();
    if (!rows.insert(row).second) {
        rows.erase(row);
    }
    anchor_ = row;
    model_->select(std::move(rows));
    announce(this, tr("%Ln selected", nullptr, selectedCount()));
}

void PuzzleGrid::selectBetween(int first, int second) {
    std::set<int> rows = model_->selected();
    for (int row = std::min(first, second); row <= std::max(first, second); ++row) {
        rows.insert(row);
    }
    model_->select(std::move(rows));
    announce(this, tr("%Ln selected", nullptr, selectedCount()));
}

std::set<int> PuzzleGrid::rowsMovedWith(int row) const {
    return model_->selected().contains(row) ? model_->selected() : std::set{row};
}

void PuzzleGrid::nudge(int places) {
    if (currentIndex().isValid()) {
        const std::set<int> rows = rowsMovedWith(currentIndex().row());
        emit moveRequested(model_->puzzlesAt(rows), *rows.begin() + places);
        announce(this, tr("Now number %L1.").arg(currentIndex().row() + 1));
    }
}

void PuzzleGrid::drop(int row, int gap) {
    const std::set<int> rows = rowsMovedWith(row);
    const auto before = std::distance(rows.begin(), rows.lower_bound(gap));
    emit moveRequested(model_->puzzlesAt(rows), gap - static_cast<int>(before));
}

} // namespace orime
