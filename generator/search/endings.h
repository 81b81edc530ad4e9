#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "generator/search/fence.h"
#include "generator/search/watch.h"
#include "generator/search/witnesses.h"
#include "geometry/lattice.h"

namespace orime {

/// The backward half of a search: every chain of some number of last folds that could end at the target.
/// A chain's envelope is the largest region that it maps into the target; only paper inside can finish by it.
class Endings {
public:
    struct Finish {
        std::size_t paper = 0; ///< its place among those asked about
        Folds folds;
    };

    /// Is told of each new run of chains by the number of its first. Returns whether to go on.
    using Visitor = std::function<bool(std::size_t firstChain)>;

    /// Starts with the one chain of no folds.
    Endings(const Lattice& target, std::size_t capacity);

    /// Whether chains of one more fold can be expected to fit.
    bool hasRoom() const;

    /// Puts one more fold in front. Throws CutShort if there turn out to be more than `capacity` chains.
    void grow(Watch& watch, const Visitor& visit);

    std::size_t size() const { return sieves_.size(); }

    /// Every chain from that one on that legally turns one of the papers into the target, in the order of the
    /// papers. Those are at most as many as a PaperBlock holds.
    std::vector<Finish> finishes(std::span<const Lattice> papers, std::size_t firstChain, Watch& watch) const;

private:
    /// A chain: its first fold, then a chain one shorter.
    struct Link {
        Fold fold;
        std::uint32_t rest = 0;
    };

    /// What tells at once that most papers cannot finish by a chain.
    struct Sieve {
        Witnesses witnesses;
        Fence fence;
    };

    Folds foldsOf(std::size_t length, std::size_t chain) const;

    /// Adds every chain that puts one fold in front of this one.
    void extend(std::uint32_t chain, const Witnesses& witnesses);

    Lattice target_;
    std::size_t capacity_;
    std::vector<std::vector<Link>> links_; ///< by length, from 1
    Lattice covered_;                      ///< by the envelopes of the longest chains
    std::vector<Sieve> sieves_;            ///< of the longest chains only
};

} // namespace orime
