#pragma once

#include <functional>

#include <QWidget>

#include "sync/client/client.h"

namespace orime {

/// Calls `fetch` while the widget shows and the membership lasts: as it appears, when the server has taken a
/// result or is back in reach, and every little while for the results of others.
void keepFresh(QWidget& widget, const client::Joined& joined, const std::function<void()>& fetch);

} // namespace orime
