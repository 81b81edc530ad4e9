#include "app/ui/puzzles/puzzle_tiles.h"

#include <algorithm>
#include <utility>

#include <QPainter>
#include <QScroller>

#include "app/render/figure_painter.h"
#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/render/theme.h"

namespace orime {
namespace {

constexpr double kInset = 9;
constexpr double kLine = 17;

/// A lower tile has its target beside the stars, not above them.
constexpr int kLeastUprightHeight = 96;

void paintNumber(QPainter& painter, const QRect& card, const PuzzleTiles::Tile& tile) {
    const QRectF line(card.left() + kInset, card.top() + kInset - 3, card.width() - kInset, kLine);
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(tile.outlined ? theme().accent : theme().muted);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(tile.number, Qt::ElideRight, card.width() - kGap));
    if (tile.ticked) {
        const QPointF start(line.left() + painter.fontMetrics().horizontalAdvance(tile.number) + 5,
                            line.center().y());
        painter.setPen(QPen(theme().accent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{0, 0}, {3, 3}, {8, -4}}).translated(start));
    }
}

} // namespace

PuzzleTiles::PuzzleTiles(const QString& name, int columns, Heights heights)
    : TileGrid(name), columns_(columns), heights_(heights), model_(new QStandardItemModel(0, 1, this)) {
    setModel(model_);
    setEditTriggers(NoEditTriggers);
    // It is the page that scrolls.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QScroller::ungrabGesture(viewport());
}

void PuzzleTiles::setTiles(std::vector<Tile> tiles) {
    model_->setRowCount(static_cast<int>(tiles.size()));
    tiles_ = std::move(tiles);
    figures_.clear();
    for (int row = 0; row < std::ssize(tiles_); ++row) {
        QStandardItem* item = model_->itemFromIndex(model_->index(row, 0));
        item->setAccessibleText(tiles_[row].spoken);
        item->setEnabled(tiles_[row].isOpen);
    }
    setFocusPolicy(std::ranges::any_of(tiles_, &Tile::isOpen) ? Qt::StrongFocus : Qt::NoFocus);
    updateGeometry();
    fitCells();
    viewport()->update();
}

void PuzzleTiles::paintFace(QPainter& painter, const QRect& card, int row) const {
    const Tile& tile = tiles_.at(row);
    if (tile.number.isEmpty()) {
        return;
    }
    painter.save();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(tile.outlined ? theme().accent : theme().border);
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), kCardRadius, kCardRadius);
    paintNumber(painter, card, tile);
    if (tile.goal) {
        const QRectF inner = QRectF(card).adjusted(kInset, kInset, -kInset, -kInset);
        QRectF stars(inner.left(), inner.bottom() - 11, inner.width(), 12);
        QRectF target = inner.adjusted(12, 4, -12, -kLine);
        if (tile.number.size() > 2) {
            const double air = card.height() / 20.0;
            target.adjust(0, kLine - 4 + air, 0, -air); // a name needs the whole line
        }
        if (card.height() < kLeastUprightHeight) {
            stars = QRectF(inner.left(), inner.bottom() - 10, 34, 10);
            target = inner.adjusted(stars.width() + 4, -3, 3, 3);
        }
        paintStars(painter, stars, tile.stars);
        const Figure& figure = figureAt(row);
        paintFigure(painter, figure, Viewport::fitting(frameOf(figure, tile.goal->mode()), target),
                    tile.stars > 0 ? theme().front : theme().faded);
    }
    painter.restore();
}

QSize PuzzleTiles::minimumSizeHint() const {
    return {columns_ * (kTouchSize + kTileGap), lines() * (heights_.least + kTileGap)};
}

QSize PuzzleTiles::cellIn(QSize room) const {
    return {room.width() / columns_, std::min(room.height() / lines(), heights_.most + kTileGap)};
}

QModelIndex PuzzleTiles::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // It has no pages, so those keys are left to the screen.
    return action == MovePageUp || action == MovePageDown ? currentIndex()
                                                          : TileGrid::moveCursor(action, modifiers);
}

int PuzzleTiles::lines() const {
    return std::max(1, (static_cast<int>(tiles_.size()) + columns_ - 1) / columns_);
}

const Figure& PuzzleTiles::figureAt(int row) const {
    if (!figures_.contains(row)) {
        figures_.emplace(row, figureAsFolded(*tiles_.at(row).goal, tiles_.at(row).folded));
    }
    return figures_.at(row);
}

} // namespace orime
