#include "generator/modes/tone/outline_set.h"

namespace orime {

std::uint32_t OutlineSet::add(const Lattice& outline) {
    const auto hash = static_cast<std::uint32_t>(LatticeHash()(outline));
    const auto isSame = [&](HashedPlace held) { return outlines_[held.place] == outline; };
    if (const HashedPlace* known = table_.find(hash, isSame)) {
        return known->place;
    }
    const auto place = static_cast<std::uint32_t>(outlines_.size());
    table_.add({hash, place});
    outlines_.push_back(outline);
    return place;
}

} // namespace orime
