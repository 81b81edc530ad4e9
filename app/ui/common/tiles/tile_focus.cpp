#include "app/ui/common/tiles/tile_focus.h"

#include <algorithm>
#include <utility>

#include <QKeyEvent>

#include "app/ui/common/controls/focus_ring.h"

namespace orime {
namespace {

QPoint placeOf(const QWidget* tile) {
    return tile->mapTo(tile->window(), tile->rect().center());
}

/// The nearest tile of the nearest row above (-1) or below (1).
QWidget* inNextRow(std::vector<QWidget*> tiles, QWidget* from, int sense) {
    const auto distance = [&](const QWidget* tile) {
        const QPoint offset = placeOf(tile) - placeOf(from);
        return std::pair(offset.y() * sense, std::abs(offset.x()));
    };
    std::erase_if(tiles, [&](const QWidget* tile) { return distance(tile).first <= 0; });
    return tiles.empty() ? from : std::ranges::min(tiles, {}, distance);
}

} // namespace

void TileFocus::add(QWidget* tile) {
    tile->setFocusPolicy(Qt::ClickFocus);
    tile->installEventFilter(this);
    tiles_.push_back(tile);
}

void TileFocus::setStop(QWidget* stop) {
    for (QWidget* tile : tiles_) {
        tile->setFocusPolicy(tile == stop ? Qt::StrongFocus : Qt::ClickFocus);
    }
}

bool TileFocus::eventFilter(QObject* watched, QEvent* event) {
    auto* tile = static_cast<QWidget*>(watched);
    if (event->type() == QEvent::FocusIn) {
        setStop(tile);
    } else if (event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (QWidget* next = press->matches(QKeySequence::Back) ? nullptr : reachedBy(press->key(), tile)) {
            noteKeyboardUse(*tile);
            next->setFocus(Qt::TabFocusReason);
            next->update();
            return true;
        }
    }
    return false;
}

QWidget* TileFocus::reachedBy(int key, QWidget* from) const {
    std::vector<QWidget*> tiles = tiles_;
    std::erase_if(
        tiles, [&](const QWidget* tile) { return tile != from && (!tile->isEnabled() || tile->isHidden()); });
    const auto here = std::ranges::find(tiles, from);
    switch (key) {
        case Qt::Key_Left:
            return from == tiles.front() ? from : *std::prev(here);
        case Qt::Key_Right:
            return from == tiles.back() ? from : *std::next(here);
        case Qt::Key_Up:
            return inNextRow(tiles, from, -1);
        case Qt::Key_Down:
            return inNextRow(tiles, from, 1);
        case Qt::Key_Home:
            return tiles.front();
        case Qt::Key_End:
            return tiles.back();
        default:
            return nullptr;
    }
}

} // namespace orime
