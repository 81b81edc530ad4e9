#pragma once

#include <string>
#include <vector>

#include <QByteArray>
#include <QImage>

#include "generator/find/mask.h"

namespace orime {

/// All that the programs ask of librsvg, libwebp, ZXing and Leptonica. On Linux it is a shared object of its
/// own, so it uses nothing of Orime's but headers. Its calls may be made from any thread.
struct PictureModule {
    /// As large as fits a square of that side; null if it is damaged. Nothing that it refers to outside
    /// itself is opened. The call itself is null in a build that reads no SVG.
    QImage (*drawSvg)(const QByteArray& file, int side) = nullptr;

    /// Empty if it is damaged.
    QSize (*sizeOfWebp)(const QByteArray& file) = nullptr;
    /// Its first frame, scaled as it is read; null if it is damaged.
    QImage (*readWebp)(const QByteArray& file, QSize size) = nullptr;

    /// The text of each QR code that can be read.
    std::vector<std::string> (*readQrCodes)(const QImage& picture) = nullptr;
    /// Its dark modules, with no rim.
    Mask (*qrCodeOf)(const std::string& text) = nullptr;

    /// What stands out from the ground, with its holes filled. While that is a frame or a sheet of paper with
    /// something on it, what stands out there follows. So the last is the figure. All have one size, in the
    /// picture's proportions.
    std::vector<Mask> (*layersOf)(const QImage& picture) = nullptr;
};

extern "C" const PictureModule* orimePictureModule();

} // namespace orime
