#pragma once

#include "generator/puzzle/mode_kit.h"

namespace orime {

const ModeKit& cutKit();

} // namespace orime
