#include "generator/search/paper_block.h"

#include <algorithm>
#include <bit>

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

PaperBlock::PaperBlock(std::span<const Lattice> papers) {
    for (std::size_t word = 0; 64 * word < papers.size(); ++word) {
        const auto group = papers.subspan(64 * word, std::min<std::size_t>(64, papers.size() - 64 * word));
        std::array<Lattice::Rows, 64> matrices{};
        std::ranges::transform(group, matrices.begin(), &Lattice::rows);
        transposeBits(matrices);
        for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
            holders_[triangle][word / 2][word % 2] = matrices[triangle % 64][triangle / 64];
        }
    }
}

/// The fence stops large paper and the witnesses small, so they take turns. Three turns mostly leave nothing.
std::vector<std::size_t> PaperBlock::sift(const Witnesses& witnesses, const Fence& fence) const {
    Line left;
    left.fill(~Pair{});
    auto source = witnesses.sources().begin();
    for (const auto& [a, b, c, d] : fence.groups) {
        if (source != witnesses.sources().end()) {
            Line met{};
            do {
#pragma GCC unroll 4
                for (std::size_t i = 0; i < kPairs; ++i) {
                    met[i] |= holders_[*source % Witnesses::kEndsList][i];
                }
            } while (*source++ < Witnesses::kEndsList);
#pragma GCC unroll 4
            for (std::size_t i = 0; i < kPairs; ++i) {
                left[i] &= met[i];
            }
        }
        Pair any{};
#pragma GCC unroll 4
        for (std::size_t i = 0; i < kPairs; ++i) {
            left[i] &= ~(holders_[a][i] | holders_[b][i] | holders_[c][i] | holders_[d][i]);
            any |= left[i];
        }
        if ((any[0] | any[1]) == 0) {
            return {};
        }
    }
    std::vector<std::size_t> places;
    const auto words = std::bit_cast<std::array<std::uint64_t, 2 * kPairs>>(left);
    for (std::size_t word = 0; word < words.size(); ++word) {
        for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
            places.push_back(64 * word + std::countr_zero(bits));
        }
    }
    return places;
}

} // namespace orime
