#pragma once

#include <array>

#include "geometry/sheet.h"

namespace orime {

inline constexpr std::array kOtherSheets{Sheet::ribbon(), Sheet::corner(), Sheet::cross(), Sheet::frame()};

} // namespace orime
