#pragma once

#include "generator/mode_kit.h"

namespace orime {

const ModeKit& colourKit();

} // namespace orime
