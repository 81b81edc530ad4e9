#pragma once

#include <QString>

#include "generator/find/outline.h"

namespace orime {

/// In pixels. An SVG has none, and may be of any extent.
inline constexpr int kMaxPictureSide = 4096;
inline constexpr int kMaxPictureMebibytes = 32;
inline constexpr int kMaxSvgMebibytes = 2;

/// The outline of the largest shape in an SVG or a picture, scaled to fit the sheet. The shape is what is
/// opaque or, where all is, what stands out from the ground. It needs a QGuiApplication, but no particular
/// thread. Throws InputError, which names the file.
Outline readPictureOutline(const QString& path);

} // namespace orime
