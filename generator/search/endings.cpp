#include "generator/search/endings.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace orime {
namespace {

/// Where the folds take the region, legal or not.
Lattice imageOf(Lattice region, const Folds& folds) {
    for (const Fold fold : folds) {
        region = region.folded(fold);
    }
    return region;
}

/// Whether some part of this part of an envelope might be folded to cover the whole target.
bool canFinish(const Lattice& region, const Folds& folds, const Lattice& target) {
    const auto crosses = [&region](Fold fold) {
        return !Lattice::keptBy(fold).contains(region) && !Lattice::keptBy(fold.reversed()).contains(region);
    };
    return !folds.empty() && crosses(folds.front()) && imageOf(region, folds) == target;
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

/// The largest region that the fold maps into this one.
Lattice unfolded(const Lattice& region, Fold fold) {
    const Lattice kept = region & Lattice::keptBy(fold);
    return kept | kept.mirrored(fold);
}

} // namespace

Endings::Endings(const Lattice& target, std::size_t capacity) : target_(target), capacity_(capacity) {
    add(target, Witnesses(target));
    closeBlock();
}

bool Endings::hasRoom() const {
    constexpr std::size_t kAmpleBranching = 64;
    return size() * kAmpleBranching <= capacity_;
}

void Endings::grow(Watch& watch, const Visitor& visit) {
    constexpr std::size_t kBlocksPerRun = 16;
    const std::vector<Witnesses> shorter = std::exchange(witnesses_, {});
    links_.emplace_back();
    blocks_.clear();
    std::size_t visited = 0;
    for (const std::uint32_t chain : scattered(shorter.size())) {
        watch.tick();
        extend(chain, shorter[chain]);
        if (size() > capacity_) {
            throw CutShort();
        }
        if (blocks_.size() >= visited + kBlocksPerRun && !visit(std::exchange(visited, blocks_.size()))) {
            return;
        }
    }
    closeBlock();
    visit(visited);
}

void Endings::add(const Lattice& envelope, const Witnesses& witnesses) {
    if (unblocked_.size() == EnvelopeBlock::kSize) {
        closeBlock();
    }
    witnesses_.push_back(witnesses);
    unblocked_.push_back(envelope);
}

void Endings::closeBlock() {
    blocks_.emplace_back(unblocked_);
    unblocked_.clear();
}

void Endings::extend(std::uint32_t chain, const Witnesses& witnesses) {
    const Folds folds = foldsOf(links_.size() - 1, chain);
    Lattice envelope = target_;
    for (const Fold fold : folds | std::views::reverse) {
        envelope = unfolded(envelope, fold);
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
            add(kept | (foldable.mirrored(fold) & Lattice::keptBy(fold.reversed())),
                witnesses.unfolded(fold));
        }
    }
}

std::vector<Endings::Finish> Endings::finishes(std::span<const Lattice> papers, std::size_t firstBlock,
                                               Watch& watch) const {
    Lattice united;
    for (std::size_t number = firstBlock; number < blocks_.size(); ++number) {
        united = united | blocks_[number].united();
    }
    std::vector<std::pair<std::size_t, Probes>> hopefuls;
    for (std::size_t i = 0; i < papers.size(); ++i) {
        if (united.contains(papers[i])) {
            hopefuls.emplace_back(i, Probes(papers[i]));
        }
    }
    std::vector<Finish> found;
    for (std::size_t number = firstBlock; number < blocks_.size(); ++number) {
        watch.tick();
        const EnvelopeBlock& block = blocks_[number];
        for (const auto& hopeful : hopefuls) {
            const std::size_t i = hopeful.first;
            block.forEachHolder(hopeful.second, [&](int place) {
                const std::size_t chain = number * EnvelopeBlock::kSize + place;
                if (!witnesses_[chain].areMetBy(papers[i])) {
                    return;
                }
                Folds folds = foldsOf(links_.size(), chain);
                if (imageOf(papers[i], folds) == target_ && papers[i].foldedIfLegal(folds)) {
                    found.push_back({i, std::move(folds)});
                }
            });
        }
    }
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
