#include "app/input/card.h"

#include <algorithm>

#include <QFileInfo>
#include <QImage>
#include <QImageReader>

#include "generator/formats/safe_name.h"
#include "generator/formats/share_code.h"

namespace orime {

std::optional<Puzzle> readCard(const QString& path) {
    // A pipe would be used up by looking.
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    QImageReader reader(path, "png");
    reader.setAutoDetectImageFormat(false);
    constexpr int kLargestCardSide = 4096;
    if (!reader.canRead() || std::max(reader.size().width(), reader.size().height()) > kLargestCardSide) {
        return std::nullopt;
    }
    // All of it, since a program that has resized it may have put the texts last.
    const QImage card = reader.read();
    std::optional<Puzzle> puzzle = findShareCode(card.text(kCardCodeField).toStdString());
    if (puzzle) {
        constexpr int kLongestCardName = 100; // so that it fits in a puzzle file, in any script
        puzzle->name = safeName(card.text(kCardNameField).left(kLongestCardName).toStdString());
    }
    return puzzle;
}

} // namespace orime
