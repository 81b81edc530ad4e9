#include "app/input/card.h"

#include <QFileInfo>
#include <QImageReader>

#include "generator/safe_name.h"
#include "generator/share_code.h"

namespace orime {

std::optional<Puzzle> readCard(const QString& path) {
    // A pipe would be used up by looking.
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    QImageReader reader(path, "png");
    reader.setAutoDetectImageFormat(false);
    if (!reader.canRead()) {
        return std::nullopt;
    }
    std::optional<Puzzle> puzzle = findShareCode(reader.text(kCardCodeField).toStdString());
    if (puzzle) {
        constexpr int kLongestCardName = 100; // so that it fits in a puzzle file, in any script
        puzzle->name = safeName(reader.text(kCardNameField).left(kLongestCardName).toStdString());
    }
    return puzzle;
}

} // namespace orime
