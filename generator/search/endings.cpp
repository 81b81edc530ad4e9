#include "generator/search/endings.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "generator/search/paper_block.h"

namespace orime {
namespace {

bool crosses(Fold fold, const Lattice& region) {
    return !Lattice::keptBy(fold).contains(region) && Lattice::keptBy(fold).overlaps(region);
}

/// Whether some part of this part of an envelope might be folded to cover the whole target.
bool canFinish(const Lattice& region, const Folds& folds, const Lattice& target) {
    return !folds.empty() && crosses(folds.front(), region) && region.carriedBy(folds) == target;
}

/// The numbers below `count`, in short runs from all over. Solutions cluster under a few last folds, and
/// in this order no cluster waits until the end.
std::vector<std::uint32_t> scattered(std::size_t count) {
    constexpr std::uint64_t kRun = 16;
    constexpr std::uint64_t kPrime = 2'654'435'761;
    const std::uint64_t runs = (count + kRun - 1) / kRun;
    std::vector<std::uint32_t> numbers;
    for (std::uint64_t i = 0; i < runs; ++i) {
        const std::uint64_t first = i * kPrime % runs * kRun;
        for (std::uint64_t number = first; number < std::min<std::uint64_t>(count, first + kRun); ++number) {
            numbers.push_back(static_cast<std::uint32_t>(number));
        }
    }
    return numbers;
}

} // namespace

Endings::Endings(const Lattice& target, std::size_t capacity)
    : target_(target), capacity_(capacity), covered_(target), sieves_{{Witnesses(target), Fence(target)}} {}

bool Endings::hasRoom() const {
    constexpr std::size_t kAmpleBranching = 64;
    return size() * kAmpleBranching <= capacity_;
}

void Endings::grow(Watch& watch, const Visitor& visit) {
    // A short first run lets a search succeed early, and long later ones read each paper seldom.
    constexpr std::size_t kFirstRun = 4096;
    const std::vector<Sieve> shorter = std::exchange(sieves_, {});
    links_.emplace_back();
    covered_ = {};
    std::size_t visited = 0;
    for (const std::uint32_t chain : scattered(shorter.size())) {
        watch.tick();
        extend(chain, shorter[chain].witnesses);
        if (size() > capacity_) {
            throw CutShort();
        }
        if (size() >= 4 * visited + kFirstRun && !visit(std::exchange(visited, size()))) {
            return;
        }
    }
    visit(visited);
}

void Endings::extend(std::uint32_t chain, const Witnesses& witnesses) {
    const Folds folds = foldsOf(links_.size() - 1, chain);
    Lattice envelope = target_;
    for (const Fold fold : folds | std::views::reverse) {
        envelope = envelope.unfolded(fold);
    }
    const Reach reach = envelope.reach();
    const Foldable foldable(envelope);
    for (const Direction direction : kDirections) {
        // The crease moves in from the envelope's edge for as long as what it keeps still covers the target.
        for (int offset = reach.awayFrom(direction); offset < reach.towards(direction); ++offset) {
            const Fold fold = foldAt(direction, offset);
            // Folded paper always has an edge on its last crease.
            if (!envelope.overlaps(Lattice::borderOf(fold))) {
                continue;
            }
            const Lattice kept = envelope & Lattice::keptBy(fold);
            if (offset > reach.awayFrom(direction) && !canFinish(kept, folds, target_)) {
                break;
            }
            links_.back().push_back({fold, chain});
            const Lattice wider = kept | (foldable.mirrored(fold) & Lattice::keptBy(fold.reversed()));
            covered_ = covered_ | wider;
            sieves_.push_back({witnesses.unfolded(fold), Fence(wider)});
        }
    }
}

std::vector<Endings::Finish> Endings::finishes(std::span<const Lattice> papers, std::size_t firstChain,
                                               Watch& watch) const {
    // While chains are few, this spares most papers the turning on their side.
    std::vector<const Lattice*> hopefuls;
    for (const Lattice& paper : papers) {
        if (covered_.contains(paper)) {
            hopefuls.push_back(&paper);
        }
    }
    if (hopefuls.empty()) {
        return {};
    }
    const PaperBlock block(hopefuls);
    std::vector<Finish> found;
    for (std::size_t chain = firstChain; chain < size(); ++chain) {
        watch.tick();
        for (const std::size_t place : block.sift(sieves_[chain].witnesses, sieves_[chain].fence)) {
            Folds folds = foldsOf(links_.size(), chain);
            if (hopefuls[place]->foldedIfLegal(folds) == target_) {
                found.push_back(
                    {static_cast<std::size_t>(hopefuls[place] - papers.data()), std::move(folds)});
            }
        }
    }
    std::ranges::stable_sort(found, {}, &Finish::paper);
    return found;
}

Folds Endings::foldsOf(std::size_t length, std::size_t chain) const {
    Folds folds(length);
    for (Fold& fold : folds) {
        const Link& link = links_[--length][chain];
        fold = link.fold;
        chain = link.rest;
    }
    return folds;
}

} // namespace orime
