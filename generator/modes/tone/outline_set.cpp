#include "generator/modes/tone/outline_set.h"

namespace orime {

std::vector<std::uint32_t> OutlineSet::add(std::span<const Lattice> outlines) {
    std::vector<std::uint32_t> hashes(outlines.size());
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        hashes[i] = static_cast<std::uint32_t>(LatticeHash()(outlines[i]));
        table_.prefetch(hashes[i]);
    }
    std::vector<std::uint32_t> places(outlines.size());
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        const auto isSame = [&](HashedPlace held) { return outlines_[held.place] == outlines[i]; };
        const HashedPlace* known = table_.find(hashes[i], isSame);
        places[i] = known != nullptr ? known->place : static_cast<std::uint32_t>(outlines_.size());
        if (known == nullptr) {
            table_.add({hashes[i], places[i]});
            outlines_.push_back(outlines[i]);
        }
    }
    return places;
}

} // namespace orime
