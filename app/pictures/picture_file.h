#pragma once

#include <QImage>
#include <QString>

namespace orime {

inline constexpr int kMaxMegapixels = 50;
inline constexpr int kMaxPictureMebibytes = 64;
inline constexpr int kMaxSvgMebibytes = 2;

/// A larger picture is scaled down to this side as it is read.
inline constexpr int kReadSide = 2048;

/// Whether it is a regular file that begins as one of the formats below.
bool isPictureFile(const QString& path);

/// A PNG, JPEG, WebP, GIF, BMP or SVG, the right way up, and with its texts. It needs no application, and no
/// particular thread. Throws InputError, which names the file.
QImage readPicture(const QString& path);

/// A picture that came with no file, held to the same limits and size. Throws InputError.
QImage takePicture(const QImage& picture);

} // namespace orime
