#include "app/input/pasted_picture.h"

#include <algorithm>

#include <QUrl>

namespace orime {

bool holdsPixels(const QMimeData& data) {
    // A browser adds the picture's address, and a spreadsheet adds a picture of its text.
    const QString text = data.text().trimmed();
    const bool isAddress = text.startsWith(u"http") || text.startsWith(u"blob:") || text.startsWith(u"data:");
    return data.hasImage() && (text.isEmpty() || isAddress) &&
           std::ranges::none_of(data.urls(), &QUrl::isLocalFile);
}

QImage pixelsIn(const QMimeData& data) {
    return qvariant_cast<QImage>(data.imageData());
}

} // namespace orime
