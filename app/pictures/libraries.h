#pragma once

#include "app/pictures/module/module.h"

namespace orime {

/// Loads it at the first call. Throws InputError if it is missing.
const PictureModule& pictureModule();

} // namespace orime
