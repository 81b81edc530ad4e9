#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <ranges>

#include "generator/search/open_table.h"
#include "generator/search/watch.h"
#include "geometry/lattice.h"

namespace orime {

/// The forward half of a search: every silhouette within some number of folds of the first, each kept once.
class Frontier {
public:
    static constexpr std::uint32_t kNoParent = ~std::uint32_t{0};

    struct Node {
        Lattice paper;
        std::uint32_t parent = kNoParent;
        Fold fold;
        std::uint32_t ways = 1; ///< how many shortest sequences lead here
    };

    /// Is shown each fold from the rim, and whether its silhouette is known to have been met before. Returns
    /// whether to go on.
    using Visitor = std::function<bool(const Node& node, bool isRepeat)>;

    /// Silhouettes of less than `leastArea` are dropped. No more than `capacity` are ever held.
    Frontier(const Lattice& paper, int leastArea, std::size_t capacity);

    /// Goes one fold further. The rim must be whole.
    void grow(Watch& watch, const Visitor& visit);

    /// False once silhouettes have been left out for want of room, or because the visitor had seen enough.
    bool isWhole() const { return isWhole_; }

    /// The silhouettes first reached by the latest growth.
    auto rim() const { return std::ranges::subrange(nodes_.begin() + rimBegin_, nodes_.end()); }

    /// The node may be a copy, or one that was not stored.
    Folds wayTo(const Node& node) const;

private:
    /// Stores the node, or adds its ways to those of an equal one. Returns whether there was one.
    bool merge(const Node& node);

    int leastArea_;
    std::size_t capacity_;
    std::deque<Node> nodes_;
    OpenTable<HashedPlace> table_; ///< all but the first node, to which no fold leads back
    std::uint32_t rimBegin_ = 0;
    bool isWhole_ = true;
};

} // namespace orime
