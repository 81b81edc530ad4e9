#include "generator/search/paper_block.h"

#include <algorithm>
#include <bit>

#include "geometry/bits.h"

namespace orime {
namespace {

/// Exchanges the upper `size` of every 2 × `size` bits with the lower of the word that many further on.
template <int size, typename Word>
void swapHalves(std::array<Word, 64>& matrix) {
#pragma GCC unroll 32
    for (int pair = 0; pair < 32; ++pair) {
        const int low = pair / size * 2 * size + pair % size;
        const Word differing = ((matrix[low] >> size) ^ matrix[low + size]) & lowerHalves(size);
        matrix[low] ^= differing << size;
        matrix[low + size] ^= differing;
    }
}

/// Of 64 × 64 bits, in each half of the words.
template <int size = 32, typename Word>
void transposeBits(std::array<Word, 64>& matrix) {
    swapHalves<size>(matrix);
    if constexpr (size > 1) {
        transposeBits<size / 2>(matrix);
    }
}

} // namespace

PaperBlock::PaperBlock(std::span<const Lattice* const> papers) {
    for (std::size_t pair = 0; 128 * pair < papers.size(); ++pair) {
        const auto group = papers.subspan(128 * pair, std::min<std::size_t>(128, papers.size() - 128 * pair));
        Lattice covered;
        for (const Lattice* paper : group) {
            covered = covered | *paper;
        }
        for (int y = 0; y < kBoardSize; ++y) {
            if (covered.rows()[y] == 0) {
                continue;
            }
            std::array<Pair, 64> matrix{};
            for (std::size_t place = 0; place < group.size(); ++place) {
                matrix[place % 64][place / 64] = group[place]->rows()[y];
            }
            transposeBits(matrix);
            for (int bit = 0; bit < 64; ++bit) {
                holders_[64 * y + bit][pair] = matrix[bit];
            }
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
    forEachBit(std::bit_cast<std::array<std::uint64_t, 2 * kPairs>>(left),
               [&](int place) { places.push_back(place); });
    return places;
}

} // namespace orime
