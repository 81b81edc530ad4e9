#pragma once

#include <QImage>
#include <QMimeData>

namespace orime {

/// Whether what is pasted or dropped is meant as the pixels that it holds, and not as its file or its text.
bool holdsPixels(const QMimeData& data);

QImage pixelsIn(const QMimeData& data);

} // namespace orime
