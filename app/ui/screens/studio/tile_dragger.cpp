#include "app/ui/screens/studio/tile_dragger.h"

#include <algorithm>
#include <utility>

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <boost/range/irange.hpp>

#include "app/render/theme.h"
#include "app/ui/common/actions.h"

namespace orime {

TileDragger::TileDragger(QListView* list) : QObject(list), list_(*list) {
    list->installEventFilter(this);
    list->viewport()->installEventFilter(this);
    scrolling_.setInterval(std::chrono::milliseconds(20));
    connect(&scrolling_, &QTimer::timeout, this, &TileDragger::scrollNearAnEdge);
    connect(list->model(), &QAbstractItemModel::modelReset, this, &TileDragger::stop);
}

void TileDragger::paint(QPainter& painter) const {
    if (!isDragging_) {
        return;
    }
    const QSizeF small = picture_.deviceIndependentSize() / 2;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawPixmap(QRectF(pointer_, small), picture_, picture_.rect());
    painter.setPen(QPen(theme().accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(nearestGap().bar);
}

bool TileDragger::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && isDragging_) {
        if (Actions::isKeyOf(Command::Back, static_cast<QKeyEvent*>(event)->key())) {
            stop();
        }
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || watched == &list_ ||
        mouse->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        return false;
    }
    if (event->type() == QEvent::MouseMove) {
        return follow(mouse->pos());
    }
    if (event->type() == QEvent::MouseButtonRelease) {
        return release();
    }
    stop();
    if (const QModelIndex index = list_.indexAt(mouse->pos());
        index.isValid() && mouse->button() == Qt::LeftButton) {
        pressed_ = index.row();
        pressedAt_ = mouse->pos();
    }
    return false;
}

bool TileDragger::follow(QPoint pointer) {
    pointer_ = pointer;
    if (pressed_ && !isDragging_ &&
        (pointer - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        picture_ = list_.viewport()->grab(list_.visualRect(list_.model()->index(*pressed_, 0)));
        isDragging_ = true;
        ignoresRelease_ = true;
        scrolling_.start();
    }
    if (isDragging_) {
        list_.viewport()->update();
    }
    return ignoresRelease_;
}

bool TileDragger::release() {
    const std::optional<int> row = carried();
    stop();
    if (row) {
        emit dropped(*row, nearestGap().row);
    }
    return std::exchange(ignoresRelease_, false); // or the list would take it for a click
}

void TileDragger::stop() {
    pressed_.reset();
    isDragging_ = false;
    scrolling_.stop();
    list_.viewport()->update();
}

void TileDragger::scrollNearAnEdge() {
    constexpr int kEdge = 32;
    const int beyond =
        pointer_.y() - std::clamp(pointer_.y(), kEdge, std::max(kEdge, list_.viewport()->height() - kEdge));
    if (beyond != 0) {
        list_.verticalScrollBar()->setValue(list_.verticalScrollBar()->value() + beyond / 2);
        list_.viewport()->update();
    }
}

TileDragger::Gap TileDragger::nearestGap() const {
    constexpr int kHalfGap = 5;
    const QAbstractItemModel& model = *list_.model();
    const auto rectOf = [&](int row) { return list_.visualRect(model.index(row, 0)); };
    // The last tile that begins before the pointer, in reading order.
    const int y = std::clamp(pointer_.y(), rectOf(0).top(), rectOf(model.rowCount() - 1).bottom());
    const int x = std::max(pointer_.x(), rectOf(0).left());
    const auto rows = boost::irange(1, model.rowCount());
    const auto beginsBefore = [&](int other) {
        const QRect rect = rectOf(other);
        return rect.bottom() < y || (rect.top() <= y && rect.left() <= x);
    };
    const auto row =
        static_cast<int>(std::partition_point(rows.begin(), rows.end(), beginsBefore) - rows.begin());
    const QRect tile = rectOf(row);
    const bool isAfter = x > tile.center().x();
    const int across = std::max(2, (isAfter ? tile.right() + 1 : tile.left()) - kHalfGap);
    return {row + (isAfter ? 1 : 0), {across, tile.top() + kHalfGap, across, tile.bottom() - 3 * kHalfGap}};
}

} // namespace orime
