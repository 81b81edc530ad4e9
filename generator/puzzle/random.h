#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace orime {

/// SplitMix64. The standard library's distributions differ between platforms; a seed here means the same
/// everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to `count` - 1. At these sizes the remainder's bias is under one in 2^32.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// Both ends included.
    int between(int least, int most) { return least + below(most - least + 1); }

    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace orime
