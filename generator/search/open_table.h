#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace orime {

/// An open hash table, which is several times as fast in a search as the standard library's. An Entry is a
/// few bytes with a member `hash`; one that equals Entry() marks a free slot, and cannot be added.
template <typename Entry>
class OpenTable {
public:
    /// With room for that many before it first grows.
    explicit OpenTable(std::size_t expected = kFewEntries) : slots_(std::bit_ceil(2 * expected)) {}

    /// Starts to fetch the memory that find() will need for that hash.
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[wrapped(hash)]); }

    /// The entry with that hash that `isWanted` accepts, or null. It stays valid until the next add().
    template <typename Predicate>
    Entry* find(std::uint64_t hash, const Predicate& isWanted) {
        for (std::size_t at = wrapped(hash); slots_[at] != Entry(); at = wrapped(at + 1)) {
            if (slots_[at].hash == hash && isWanted(slots_[at])) {
                return &slots_[at];
            }
        }
        return nullptr;
    }

    void add(Entry entry) {
        put(entry);
        if (2 * ++count_ > slots_.size()) {
            for (const Entry held : std::exchange(slots_, std::vector<Entry>(2 * slots_.size()))) {
                if (held != Entry()) {
                    put(held);
                }
            }
        }
    }

private:
    static constexpr std::size_t kFewEntries = 128;

    std::size_t wrapped(std::uint64_t place) const { return place & (slots_.size() - 1); }

    void put(Entry entry) {
        std::size_t at = wrapped(entry.hash);
        while (slots_[at] != Entry()) {
            at = wrapped(at + 1);
        }
        slots_[at] = entry;
    }

    std::vector<Entry> slots_; ///< a power of two, at most half full
    std::size_t count_ = 0;
};

/// The entry for a thing that lies in a list of its own. Keeping the hash here saves most visits to that
/// list.
struct HashedPlace {
    std::uint32_t hash = 0;
    std::uint32_t place = ~std::uint32_t{0};

    bool operator==(const HashedPlace&) const = default;
};

} // namespace orime
