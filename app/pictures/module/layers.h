#pragma once

#include <vector>

#include <QImage>

#include "generator/find/mask.h"

namespace orime {

/// See PictureModule.
std::vector<Mask> layersOf(const QImage& picture);

} // namespace orime
