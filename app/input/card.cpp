#include "app/input/card.h"

#include <string>

#include "app/pictures/libraries.h"
#include "app/pictures/picture_file.h"
#include "generator/formats/safe_name.h"
#include "generator/formats/share_code.h"

namespace orime {

std::optional<Puzzle> puzzleOnCard(const QImage& picture) {
    if (std::optional<Puzzle> puzzle = findShareCode(picture.text(kCardCodeField).toStdString())) {
        constexpr int kLongestCardName = 100; // so that it fits in a puzzle file, in any script
        puzzle->name = safeName(picture.text(kCardNameField).left(kLongestCardName).toStdString());
        return puzzle;
    }
    for (const std::string& text : pictureModule().readQrCodes(picture)) {
        if (std::optional<Puzzle> puzzle = findShareCode(text)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> readCard(const QString& path) {
    return isPictureFile(path) ? puzzleOnCard(readPicture(path)) : std::nullopt;
}

} // namespace orime
