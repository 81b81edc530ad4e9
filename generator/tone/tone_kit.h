#pragma once

#include "generator/mode_kit.h"

namespace orime {

const ModeKit& toneKit();

} // namespace orime
