#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "geometry/input_error.h"

// A parser may refuse with InputError. Any other exception, and any broken promise, ends the program.
namespace orime::test {

inline std::string_view textOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", promise);
        std::abort();
    }
}

/// Nothing if it is refused.
template <typename Parse>
auto unlessRefused(Parse parse) -> std::optional<decltype(parse())> {
    try {
        return parse();
    } catch (const InputError& error) {
        require(*error.what() != '\0', "a refusal names its cause");
        return std::nullopt;
    }
}

} // namespace orime::test
