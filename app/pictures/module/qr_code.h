#pragma once

#include <string>
#include <vector>

#include <QImage>

#include "generator/find/mask.h"

// PictureModule says what each call promises.
namespace orime {

std::vector<std::string> readQrCodes(const QImage& picture);
Mask qrCodeOf(const std::string& text);

} // namespace orime
