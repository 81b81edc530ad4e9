#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace orime {

/// The first `width` bits of every 2 × `width`.
constexpr std::uint64_t lowerHalves(int width) {
    return ~std::uint64_t{0} / ((std::uint64_t{1} << width) + 1);
}

/// Calls `visit` with the number of each bit that is set, counting on from word to word.
template <std::size_t size>
void forEachBit(const std::array<std::uint64_t, size>& words, auto visit) {
    for (std::size_t word = 0; word < size; ++word) {
        for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
            visit(64 * static_cast<int>(word) + std::countr_zero(bits));
        }
    }
}

} // namespace orime
