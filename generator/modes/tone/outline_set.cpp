#include "generator/modes/tone/outline_set.h"

#include <utility>

namespace orime {

std::uint32_t OutlineSet::add(const Lattice& outline) {
    const auto hash = static_cast<std::uint32_t>(LatticeHash()(outline));
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    for (; slots_[at].place != kFree; at = (at + 1) & mask) {
        if (slots_[at].hash == hash && outlines_[slots_[at].place] == outline) {
            return slots_[at].place;
        }
    }
    const auto place = static_cast<std::uint32_t>(outlines_.size());
    slots_[at] = {hash, place};
    outlines_.push_back(outline);
    if (2 * outlines_.size() > slots_.size()) {
        spread();
    }
    return place;
}

void OutlineSet::spread() {
    constexpr std::size_t kGrowth = 4;
    const std::size_t mask = kGrowth * slots_.size() - 1;
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(mask + 1))) {
        if (slot.place != kFree) {
            std::size_t at = slot.hash & mask;
            while (slots_[at].place != kFree) {
                at = (at + 1) & mask;
            }
            slots_[at] = slot;
        }
    }
    outlines_.reserve(slots_.size() / 2 + 1);
}

} // namespace orime
