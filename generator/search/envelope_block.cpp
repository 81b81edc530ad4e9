#include "generator/search/envelope_block.h"

#include <algorithm>

namespace orime {
namespace {

/// Transposes sixteen matrices of 64 × 64 bits side by side, one for each row of the board.
void transposeBits(std::array<Lattice::Rows, 64>& matrices) {
    std::uint64_t mask = 0xffffffffU;
    for (int size = 32; size > 0; size /= 2, mask ^= mask << size) {
        for (int low = 0; low < 64; low = (low + size + 1) & ~size) {
            Lattice::Rows first = matrices[low];
            Lattice::Rows second = matrices[low + size];
            for (int y = 0; y < kBoardSize; ++y) {
                const std::uint64_t differing = ((first[y] >> size) ^ second[y]) & mask;
                first[y] ^= differing << size;
                second[y] ^= differing;
            }
            matrices[low] = first;
            matrices[low + size] = second;
        }
    }
}

} // namespace

Probes::Probes(const Lattice& paper) {
    const Lattice::Rows& rows = paper.rows();
    const auto left = [&rows](int y) {
        return static_cast<std::uint16_t>(64 * y + std::countr_zero(rows[y]));
    };
    const auto right = [&rows](int y) {
        return static_cast<std::uint16_t>(64 * y + 63 - std::countl_zero(rows[y]));
    };
    int low = 0;
    int high = kBoardSize - 1;
    while (rows[low] == 0) {
        ++low;
    }
    while (rows[high] == 0) {
        --high;
    }
    // Each group is spread around the outline. Paper is of one piece, so no row in between is empty.
    const int half = (high - low + 2) / 2;
    for (int i = 0; i < half; ++i) {
        groups_[size_++] = {left(low + i), right(high - i), left(high - half + 1 + i),
                            right(low + half - 1 - i)};
    }
}

EnvelopeBlock::EnvelopeBlock(std::span<const Lattice> envelopes) {
    for (const Lattice& envelope : envelopes) {
        united_ = united_ | envelope;
    }
    for (std::size_t word = 0; 64 * word < envelopes.size(); ++word) {
        const auto group =
            envelopes.subspan(64 * word, std::min<std::size_t>(64, envelopes.size() - 64 * word));
        std::array<Lattice::Rows, 64> matrices{};
        std::ranges::transform(group, matrices.begin(), &Lattice::rows);
        transposeBits(matrices);
        for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
            holders_[triangle][word] = matrices[triangle % 64][triangle / 64];
        }
    }
}

} // namespace orime
