#pragma once

#include <optional>

#include <QRectF>
#include <QScreen>

namespace orime {

/// Where on that screen a window's content can lie, with its frame in view and clear of the task bar. It is
/// measured at `zoom`, which must be the one in force. Nothing for a screenshot, which has no screen to fit.
std::optional<QRectF> roomOn(const QScreen& screen, double zoom);

/// The place moved as little as brings it into the room, and no larger than that.
QRect fitted(QRect place, const QRect& room);

} // namespace orime
