#pragma once

#include <map>
#include <string_view>

namespace orime {

/// The bytes of the levels and the calendar, by their paths under resources/. The build compiles them in.
const std::map<std::string_view, std::string_view>& shippedFiles();

} // namespace orime
